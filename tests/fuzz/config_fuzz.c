/* The pre-check of libconfig text, then the config reader: keys, colours, commands and the rest. */
#include <stdlib.h>

#include "base/command_words.h"
#include "fuzz/target.h"
#include "mines/spec.h"
#include "store/config_reader.h"
#include "sys/cfg_sanitize.h"
#include "tetris/spec.h"

static void read_config(const struct spec *spec, const char *text)
{
    struct config config;
    struct problems problems = {0};
    config_defaults(&config, spec);
    config_apply_text(&config, "fuzz", text, &problems);
    struct command_words words = {0};
    struct error error;
    command_words_split(&words, config_text(&config, SETTING_MUSIC_COMMAND), &error);
    command_words_free(&words);
    buffer_free(&problems.text);
    config_release(&config);
}

void fuzz_one(const char *bytes, size_t length)
{
    struct buffer prepared = {0};
    struct error error = {""};
    int line = 0;
    if (cfg_sanitize(bytes, length, &prepared, &line, &error)) {
        read_config(length % 2 == 0 ? &mines_spec : &tetris_spec, buffer_text(&prepared));
    } else {
        fuzz_check_refusal(&error);
    }
    buffer_free(&prepared);
}
