/*
 * What the list of games shows of each replay, so that it need not replay them all. It is a cache:
 * a file of lines that only grows, which any copy may add to, and which may be deleted at any time.
 * So nothing here reports a failure.
 */
#ifndef STORE_GAME_INDEX_H
#define STORE_GAME_INDEX_H

#include <stdbool.h>

#include "core/seat.h"
#include "store/archive.h"

struct game_facts {
    struct saved_game game;
    bool known; /* the rest is only if it is */
    bool brief; /* it was given up within a move or two */
    enum phase phase;
    enum ranking ranking;
    int64_t size; /* of its file, in bytes */
    int64_t date; /* or -1 */
    millis time;
    int64_t score;
    int64_t difficulty; /* as struct game_trends has it, or 0 */
    char preset[NAME_SIZE];
};

struct game_facts game_facts_of(const struct saved_game *game, const struct seat *seat,
                                int64_t size, int difficulty);

/* Fills in those of `replays` that the index knows. They are in the order of archive_list. */
void game_index_read(const char *program, struct game_facts *replays, size_t count);
void game_index_add(const char *program, const struct game_facts *replay);

#endif
