#include "session/replay_file.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "base/lines.h"
#include "sys/files.h"
#include "sys/safe_file.h"

enum {
    SIGNATURE_LIMIT = 64
};

bool replay_is_ours(const char *bytes, size_t length)
{
    struct lines lines = lines_start(bytes, length < SIGNATURE_LIMIT ? length : SIGNATURE_LIMIT);
    char *line = lines_next(&lines);
    const bool ours = line != NULL && strchr(word_next(&line), ':') == NULL &&
                      strcasecmp(word_next(&line), "log") == 0;
    lines_free(&lines);
    return ours;
}

static bool parse_exactly(const struct rules *rules, replay_importer *import, const char *bytes,
                          size_t length, struct seat *seat, struct error *error)
{
    *seat = (struct seat){0};
    struct log log = {0};
    const bool foreign = import != NULL && !replay_is_ours(bytes, length);
    const bool read =
        foreign ? import(bytes, length, &log, error) : log_parse(&log, rules, bytes, length, error);
    const bool loaded = read && seat_load(seat, rules, &log, log.count, error);
    log_free(&log);
    return loaded;
}

bool replay_parse(const struct rules *rules, replay_importer *import, const char *bytes,
                  size_t length, struct seat *seat, struct error *error)
{
    if (parse_exactly(rules, import, bytes, length, seat, error)) {
        return true;
    }
    /* A last line without a line break is taken for torn only if it makes no sense. */
    const size_t whole = log_whole_length(bytes, length);
    struct error ignored;
    return whole < length && replay_is_ours(bytes, whole) &&
           parse_exactly(rules, import, bytes, whole, seat, &ignored);
}

bool replay_load(const struct game *game, const char *path, struct seat *seat, struct error *error)
{
    *seat = (struct seat){0};
    struct buffer contents = {0};
    const bool loaded = file_read(path, LOG_SIZE_LIMIT, &contents, error) &&
                        (replay_parse(game->rules, game->files->import, buffer_text(&contents),
                                      contents.length, seat, error) ||
                         error_prefix(error, "%s", path));
    buffer_free(&contents);
    return loaded;
}

bool replay_save(const struct game *game, const struct seat *replay, const char *path,
                 struct error *error)
{
    const char *extension = strrchr(path, '.');
    struct buffer text = {0};
    bool written = true;
    if (extension != NULL && strcasecmp(extension, game->files->extension) == 0) {
        written = game->files->export(replay, &text, error);
    } else {
        log_write(&replay->log, game->rules, &text);
    }
    written = written && file_replace(path, text.bytes, text.length, error);
    buffer_free(&text);
    return written;
}

const char *replay_result(const struct seat *replay)
{
    const enum phase phase = seat_summary(replay).phase;
    if (!phase_is_over(phase)) {
        return "unfinished";
    }
    return phase == PHASE_WON ? "won" : "lost";
}
