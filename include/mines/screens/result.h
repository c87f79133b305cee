/* The figures of a finished game: a line under the field, and a dialog with the board's ID. */
#ifndef MINES_SCREENS_RESULT_H
#define MINES_SCREENS_RESULT_H
#include <stdbool.h>

#include "app/app.h"
#include "base/buffer.h"
#include "mines/rules/figures.h"

/* Worked out once, because a large field takes longer than a frame should. */
struct mines_result {
    bool known;
    struct mines_figures figures;
};

/* Keeps the front's result true for the current game. Call it at each tick. */
void mines_result_update(struct app *app);
/* Appends as many whole figures as fit in `columns`; none unless the game is over. */
void mines_result_write(const struct app *app, int columns, struct buffer *out);
/* Before the game is over it only says to wait, for the ID would give the mines away. */
void mines_result_open(struct app *app);

#endif
