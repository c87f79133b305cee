/* The record that a game runs against. A zeroed struct is for none. */
#ifndef TETRIS_BEST_H
#define TETRIS_BEST_H

#include <stdbool.h>
#include <stdint.h>

#include "core/seat.h"
#include "store/records.h"

struct best {
    bool exists;
    int64_t result; /* milliseconds or points, by the mode's ranking */
};

/* For a game that is being played: the first place of its table. */
struct best best_of_table(const struct record_table *table);
/* For the replay of a `whole` game: the second place, if that game holds the first. */
struct best best_before(const struct record_table *table, const struct seat *whole);
/* Whether the game is ranked and has done better, which a race has only once it is won. */
bool best_is_beaten(const struct best *best, const struct seat *seat);

#endif
