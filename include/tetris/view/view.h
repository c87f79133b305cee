/* The ctetris screen: the board, and the cards before and after a game. See struct game. */
#ifndef TETRIS_VIEW_VIEW_H
#define TETRIS_VIEW_VIEW_H

#include "app/app.h"
#include "base/geometry.h"
#include "base/millis.h"
#include "screens/viewer/viewer.h"
#include "tetris/view/board.h"
#include "ui/canvas.h"

void tetris_view_begin(struct app *app);
millis tetris_view_tick(struct app *app, unsigned effects);
struct size tetris_view_measure(const struct app *app);
/* A board for `game`, as the settings and the pause would have it. */
struct tetris_board tetris_view_board(const struct app *app, const struct tetris *game,
                                      struct rect area);
/* The callout of the last clear, and if `coached`, what the coach has to say. */
void tetris_view_draw_notes(const struct app *app, const struct tetris_board *board, bool coached,
                            struct canvas *canvas);
void tetris_view_draw(const struct app *app, struct canvas *canvas, struct rect area);

extern const struct game_viewing tetris_viewing;

#endif
