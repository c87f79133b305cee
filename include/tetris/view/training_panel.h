/* What a player can learn from while playing: splits against their best, and the shortest keys. */
#ifndef TETRIS_VIEW_TRAINING_PANEL_H
#define TETRIS_VIEW_TRAINING_PANEL_H
#include <stdbool.h>

#include "app/app.h"
#include "core/rules.h"
#include "tetris/view/board.h"
#include "ui/canvas.h"

struct coach {
    struct splits best; /* of the record as it stood when this game began */
    bool shows_keys;    /* stays from game to game */
};

/* Looks up the record that the current game runs against. */
void coach_begin(struct coach *coach, const struct app *app);
/* Beside the panels. A narrow window has only the callout's place, if `callout_is_free`. */
void coach_draw(const struct app *app, const struct tetris_board *board, struct canvas *canvas,
                bool callout_is_free);
/* One line on the paper of that role: the rows, the time, and the gap to the best run. */
void coach_draw_split(const struct app *app, struct canvas *canvas, struct rect line, int index,
                      int paper);

#endif
