/* Whatever --board and --analyze may be given: an ID, a link, a board's file or a replay. */
#ifndef MINES_CLI_SOURCE_H
#define MINES_CLI_SOURCE_H
#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "core/seat.h"
#include "mines/rules/setup.h"

enum {
    MINES_SOURCE_TEXT_LIMIT = 1024 * 1024 /* bytes of text that is no replay */
};

struct mines_source {
    int players; /* these two are 0 unless the replay is one player's part of a race */
    int place;
    const char *result;       /* as replay_result has it, of the whole race if there is one */
    struct mines_setup setup; /* it lacks a map only for a game that had no first click */
    struct seat replay;       /* zeroed unless it is a replay */
};

/* Whether `operand` is meant as the name of a file, even of one that is missing. */
bool mines_source_is_file(const char *operand);

/* Both read untrusted input. On failure there is nothing to free. */
bool mines_source_parse(struct mines_source *source, const char *data, size_t length,
                        struct error *error);
/* The error of a file starts with its path. */
bool mines_source_load(struct mines_source *source, const char *operand, struct error *error);
void mines_source_free(struct mines_source *source);

/* Refuses a board that can be analysed but makes no game. */
bool mines_source_check_playable(const struct mines_setup *setup, struct error *error);

#endif
