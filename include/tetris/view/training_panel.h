/* What a player can learn from while playing: splits against their best, and the shortest keys. */
#ifndef TETRIS_VIEW_TRAINING_PANEL_H
#define TETRIS_VIEW_TRAINING_PANEL_H

#include <stdbool.h>

#include "core/rules.h"
#include "session/scene.h"
#include "tetris/view/board.h"
#include "ui/canvas.h"

struct training_panel {
    struct splits best; /* of the record as it stood when this game began */
    bool best_known;    /* it has been looked up */
    bool shows_keys;    /* stays from game to game */
};

/* Beside the panels. A narrow window has only the callout's place, if `callout_is_free`. */
void training_panel_draw(const struct training_panel *panel, const struct scene *scene,
                         const struct tetris_board *board, struct canvas *canvas,
                         bool callout_is_free);
/* One line on the paper of that role: the lines cleared, the time, and the gap to the best run. */
void training_panel_draw_split(const struct training_panel *panel, const struct scene *scene,
                               struct canvas *canvas, struct rect line, int index, int paper);

#endif
