#include "mines/cli/source.h"

#include <string.h>

#include "base/encoding.h"
#include "mines/formats/game_id.h"
#include "mines/formats/import.h"
#include "mines/formats/mbf.h"
#include "mines/rules/rules.h"
#include "session/replay_file.h"
#include "sys/files.h"

enum {
    BEGINNER_WIDTH = 8
};

bool mines_source_is_file(const char *operand)
{
    return file_exists(operand) || (!game_id_is_meant(operand) && strpbrk(operand, "./") != NULL);
}

static bool parse_text(struct mines_setup *setup, const char *text, struct error *error)
{
    return mbf_is_hex(text) ? mbf_parse_hex(setup, text, error) : game_id_parse(setup, text, error);
}

static bool parse_replay(struct mines_source *source, const char *data, size_t length,
                         struct error *error)
{
    return replay_parse(&mines_rules, import_replay, data, length, &source->replay, error) &&
           mines_setup_read(&source->setup, &source->replay.log.header, error);
}

/* The contents are no replay that we know. Only reading them as one says so in full. */
static bool parse_board(struct mines_source *source, const char *data, size_t length,
                        struct error *error)
{
    struct buffer recoded = {0};
    encoding_normalise(data, length <= MBF_HEX_LIMIT ? length : 0, &recoded);
    const char *text = buffer_text(&recoded);
    const bool is_text = strlen(text) == recoded.length;
    bool parsed = false;
    if (is_text && (mbf_is_hex(text) || game_id_is_meant(text))) {
        parsed = parse_text(&source->setup, text, error);
    } else if (mbf_is_plausible(data, length)) {
        parsed = mbf_parse(&source->setup, data, length, error);
    } else {
        parsed = parse_replay(source, data, length, error);
    }
    buffer_free(&recoded);
    return parsed;
}

/* A narrow board, or one with no mines, is more likely the start of a damaged replay. */
static bool parse_padded_mbf(struct mines_setup *setup, const char *data, size_t length)
{
    struct error ignored;
    if (mbf_parse(setup, data, length, &ignored) && setup->size.width >= BEGINNER_WIDTH &&
        setup->mines > 0) {
        return true;
    }
    mines_setup_free(setup);
    return false;
}

/* An MBF board has no signature, so by chance it may start like a replay. */
bool mines_source_parse(struct mines_source *source, const char *data, size_t length,
                        struct error *error)
{
    *source = (struct mines_source){0};
    if (mbf_is_exact(data, length) && mbf_parse(&source->setup, data, length, error)) {
        return true;
    }
    if (!replay_is_ours(data, length) && !import_is_replay(data, length)) {
        return parse_board(source, data, length, error);
    }
    return parse_replay(source, data, length, error) ||
           parse_padded_mbf(&source->setup, data, length);
}

bool mines_source_load(struct mines_source *source, const char *operand, struct error *error)
{
    *source = (struct mines_source){0};
    if (!mines_source_is_file(operand)) {
        return parse_text(&source->setup, operand, error);
    }
    struct buffer contents = {0};
    const bool loaded =
        file_read(operand, LOG_SIZE_LIMIT, &contents, error) &&
        (mines_source_parse(source, buffer_text(&contents), contents.length, error) ||
         error_prefix(error, "%s", operand));
    buffer_free(&contents);
    return loaded;
}

void mines_source_free(struct mines_source *source)
{
    mines_setup_free(&source->setup);
    seat_free(&source->replay);
}
