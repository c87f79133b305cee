#include "tetris/cli/import.h"

#include <string.h>

#include "base/encoding.h"
#include "base/language.h"
#include "sys/files.h"
#include "tetris/formats/fumen_position.h"
#include "tetris/presets.h"
#include "tetris/rules/state.h"

static enum status read_file(struct position *position, const char *path, struct error *error)
{
    struct buffer bytes = {0};
    struct buffer text = {0};
    enum status status = STATUS_FAILURE;
    if (file_read(path, FUMEN_SIZE_LIMIT, &bytes, error)) {
        encoding_normalise(buffer_text(&bytes), bytes.length, &text);
        status = STATUS_OK;
        if (!fumen_position_read(position, buffer_text(&text), text.length, error)) {
            error_prefix(error, "%.200s", path);
            status = STATUS_USAGE;
        }
    }
    buffer_free(&text);
    buffer_free(&bytes);
    return status;
}

static enum status read_source(struct position *position, const char *source, struct error *error)
{
    if (file_exists(source)) {
        return read_file(position, source, error);
    }
    if (fumen_position_read(position, source, strlen(source), error)) {
        return STATUS_OK;
    }
    /* Without the sign of a version mark, it may as well be a mistyped path. */
    if (strpbrk(source, "@%") == NULL) {
        error_prefix(error, _("\"%.80s\" is neither a file nor a fumen"), source);
    } else {
        error_prefix(error, _("bad fumen"));
    }
    return STATUS_USAGE;
}

enum status tetris_import(const char *source, const struct config *config, struct header *setup,
                          struct error *error)
{
    struct position position;
    const enum status status = read_source(&position, source, error);
    if (status != STATUS_OK) {
        return status;
    }
    presets_write(config, PRACTICE_MODE, setup);
    header_set(setup, HEADER_UNRANKED, UNRANKED_GIVEN);
    position_write(&position, setup);
    return STATUS_OK;
}

void tetris_import_follow(struct app *app)
{
    if (match_phase(&app->match) == PHASE_READY && !app->match.unrecorded &&
        header_is_given(&app->match.seat.log.header)) {
        seat_play(&app->match.seat, TETRIS_START, 0, 0);
    }
}
