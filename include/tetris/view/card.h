/* The cards that lie over the well before and after a game. */
#ifndef TETRIS_VIEW_CARD_H
#define TETRIS_VIEW_CARD_H

#include "base/geometry.h"
#include "session/scene.h"
#include "tetris/rules/state.h"
#include "tetris/view/training_panel.h"
#include "ui/canvas.h"
#include "ui/page.h"

/* A card is a heading, a body and a prompt, with a blank row around each. */
enum {
    CARD_EXTRA_ROWS = 6
};

/* Draws all but the body. `prompt_format` is NULL, or has a %s for the key that starts a game. */
void tetris_card_draw(const struct scene *scene, struct canvas *canvas, struct rect body,
                      const char *heading, const char *prompt_format);

/* Whether `game` has ended with the wide card, which takes the place of the board's panels. */
bool tetris_result_is_full(const struct tetris *game);
/* The card that shows how a game went. */
void tetris_result_draw(const struct training_panel *panel, const struct scene *scene,
                        struct canvas *canvas);

/* The figures of the result, for a dialog that takes the card's place. */
void tetris_result_write(const struct scene *scene, struct page *page);

#endif
