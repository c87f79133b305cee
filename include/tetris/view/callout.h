/* The words beside the well: the name of a clear, a new level, a new best, and a high stack. */
#ifndef TETRIS_VIEW_CALLOUT_H
#define TETRIS_VIEW_CALLOUT_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/millis.h"
#include "tetris/rules/state.h"
#include "tetris/view/board.h"
#include "ui/canvas.h"

/* Each piece of news has its own end, in game time, which is NEVER while it does not show. */
struct callout {
    struct lock lock; /* a copy, since its name outlasts the next few pieces */
    millis lock_ends;
    millis level_ends;
    millis best_ends;
    bool warns; /* of a high stack */
};

struct callout callout_none(void);
/* These two tell of the game's last lock. A lock that is not worth a word changes nothing. */
void callout_tell_lock(struct callout *callout, const struct tetris *game, bool raised_level);
void callout_tell_best(struct callout *callout, const struct tetris *game);
void callout_advance(struct callout *callout, millis time);
/* When some news next ends, or NEVER. */
millis callout_deadline(const struct callout *callout);

/* Whether there is any news. The warning takes one row only, and does not count. */
static inline bool callout_shows(const struct callout *callout)
{
    return callout_deadline(callout) != NEVER;
}

void callout_draw(const struct callout *callout, const struct tetris_board *board,
                  struct canvas *canvas);
/* Appends the name of a lock's rows and spin, such as "T-SPIN DOUBLE". */
void callout_write_name(const struct lock *lock, struct buffer *out);

#endif
