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

static bool parse_exactly(const struct game *game, const char *bytes, size_t length,
                          struct seat *seat, struct error *error)
{
    *seat = (struct seat){0};
    struct log log = {0};
    const bool foreign = game->files->import != NULL && !replay_is_ours(bytes, length);
    const bool read = foreign ? game->files->import(bytes, length, &log, error)
                              : log_parse(&log, game->rules, bytes, length, error);
    const bool loaded = read && seat_load(seat, game->rules, &log, log.count, error);
    log_free(&log);
    return loaded;
}

bool replay_parse(const struct game *game, const char *bytes, size_t length, struct seat *seat,
                  struct error *error)
{
    if (parse_exactly(game, bytes, length, seat, error)) {
        return true;
    }
    /* A last line without a line break is taken for torn only if it makes no sense. */
    const size_t whole = log_whole_length(bytes, length);
    struct error ignored;
    return whole < length && replay_is_ours(bytes, whole) &&
           parse_exactly(game, bytes, whole, seat, &ignored);
}

bool replay_load(const struct game *game, const char *path, struct seat *seat, struct error *error)
{
    *seat = (struct seat){0};
    struct buffer contents = {0};
    const bool loaded = file_read(path, LOG_SIZE_LIMIT, &contents, error) &&
                        (replay_parse(game, buffer_text(&contents), contents.length, seat, error) ||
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

static bool analyze_one(const struct invocation *invocation, const char *operand)
{
    const struct game *game = invocation->game;
    struct report report = report_start(arguments_get(invocation->arguments, "json") != NULL);
    struct error error;
    report_text(&report, "file", operand);
    const bool analyzed = game->files->analyze(game, operand, &report, &error);
    report_finish(&report, analyzed ? invocation->out : NULL);
    if (!analyzed) {
        fflush(invocation->out); /* so that both streams together stay in order */
        fprintf(stderr, "%s: %s\n", game->rules->name, error.message);
    }
    return analyzed;
}

enum status replay_analyze(const struct invocation *invocation, struct error *error)
{
    const struct arguments *arguments = invocation->arguments;
    if (arguments->operand_count == 0) {
        error_set(error, _("--analyze needs something to analyze"));
        return STATUS_USAGE;
    }
    enum status status = STATUS_OK;
    for (size_t i = 0; i < arguments->operand_count; i++) {
        if (!analyze_one(invocation, arguments->operands[i])) {
            status = STATUS_FAILURE;
        }
    }
    return status;
}

enum status replay_export(const struct invocation *invocation, struct error *error)
{
    const char *source = arguments_get(invocation->arguments, "replay");
    if (source == NULL) {
        error_set(error, _("--export needs --replay FILE"));
        return STATUS_USAGE;
    }
    struct seat replay;
    const bool exported = replay_load(invocation->game, source, &replay, error) &&
                          replay_save(invocation->game, &replay,
                                      arguments_get(invocation->arguments, "export"), error);
    seat_free(&replay);
    return exported ? STATUS_OK : STATUS_FAILURE;
}
