#include "app/audio/playback.h"

#include <string.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/command_words.h"
#include "base/language.h"
#include "base/utf8.h"
#include "sys/keeper.h"

bool playback_is_command(const char *command)
{
    return command[strspn(command, " \t\r\n")] != '\0';
}

bool playback_is_installed(const char *command)
{
    struct buffer name = {0};
    buffer_append(&name, command, strcspn(command, " "));
    const bool installed = program_exists(buffer_text(&name));
    buffer_free(&name);
    return installed;
}

bool playback_start(struct playback *playback, const char *command, const char *file,
                    bool temporary, millis now, struct error *error)
{
    struct command_words words = {0};
    bool started = command_words_split(&words, command, error);
    if (started) {
        const char *slash = strrchr(words.items[0], '/');
        utf8_clean(playback->program, sizeof playback->program,
                   slash != NULL ? slash + 1 : words.items[0]);
        playback->started_at = now;
        command_words_add(&words, file);
        started = child_start(&playback->child, words.items, temporary ? file : NULL, error);
    } else if (temporary) {
        unlink(file);
    }
    command_words_free(&words);
    return started;
}

enum playback_news playback_poll(struct playback *playback, struct error *error)
{
    int status = 0;
    if (!child_reap(&playback->child, &status)) {
        return PLAYBACK_NO_NEWS;
    }
    if (status == 0) {
        return PLAYBACK_FINISHED;
    }
    if (status == STATUS_CANNOT_RUN) {
        error_set(error, _("%s is missing or cannot be run"), playback->program);
    } else {
        error_set(error, _("%s failed with status %d"), playback->program, status);
    }
    return PLAYBACK_FAILED;
}
