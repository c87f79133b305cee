/*
 * Plays a list of keys on a position, outside time. It uses no piece but those of the position, so
 * the same keys always give the same result.
 */
#ifndef TETRIS_REHEARSAL_H
#define TETRIS_REHEARSAL_H
#include <stdbool.h>

#include "base/error.h"
#include "tetris/rules/state.h"

enum {
    REHEARSAL_KEY_LIMIT = 10000
};

struct rehearsal {
    struct tetris game;
    int supply; /* the pieces that the position gave, its held one too */
};

struct rehearsal rehearsal_start(struct mode mode, const struct position *position);
/* `keys` is untrusted text such as "CW SD, hd". A key that is blocked does nothing. */
bool rehearsal_play(struct rehearsal *rehearsal, const char *keys, struct error *error);
/* Where it stands, with only the pieces that are left of the supply. */
struct position rehearsal_position(const struct rehearsal *rehearsal);

#endif
