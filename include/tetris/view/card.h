/* The cards that lie over the well before and after a game. */
#ifndef TETRIS_VIEW_CARD_H
#define TETRIS_VIEW_CARD_H

#include "app/app.h"
#include "base/geometry.h"
#include "ui/canvas.h"

/* A card is a heading, a body and a prompt, with a blank row around each. */
enum {
    CARD_EXTRA_ROWS = 6
};

/* Where the body of a card is, if it has that many `lines`. */
struct rect tetris_card_body(struct rect well, int lines);
/* Draws all but the body. `prompt_format` is NULL, or has a %s for the key that starts a game. */
void tetris_card_draw(const struct app *app, struct canvas *canvas, struct rect body,
                      const char *heading, const char *prompt_format);

#endif
