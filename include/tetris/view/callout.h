/* The name of a clear, shown beside the well for a moment. */
#ifndef TETRIS_VIEW_CALLOUT_H
#define TETRIS_VIEW_CALLOUT_H
#include "base/buffer.h"
#include "base/millis.h"
#include "tetris/rules/state.h"
#include "tetris/view/board.h"
#include "ui/canvas.h"

/* It outlasts the next few pieces, so it keeps its own copy of the lock. */
struct callout {
    struct lock lock;
    int pieces;  /* how many had been locked when it last looked */
    millis ends; /* in game time; NEVER while there is nothing to show */
};

/* One that takes no notice of what has happened so far. */
struct callout callout_start(const struct tetris *game);
void callout_advance(struct callout *callout, const struct tetris *game);
static inline bool callout_shows(const struct callout *callout)
{
    return callout->ends != NEVER;
}

void callout_draw(const struct callout *callout, const struct tetris_board *board,
                  struct canvas *canvas);
/* Appends the name of a lock's rows and spin, such as "T-SPIN DOUBLE". */
void callout_write_name(const struct lock *lock, struct buffer *out);

#endif
