/* Colours each covered cell by its chance of a mine. */
#ifndef MINES_AIDS_ODDS_OVERLAY_H
#define MINES_AIDS_ODDS_OVERLAY_H
#include <stdbool.h>

#include "app/app.h"
#include "base/buffer.h"
#include "mines/aids/position_key.h"
#include "mines/solver/forecast.h"
#include "mines/view/tiles.h"
#include "ui/canvas.h"

struct odds_overlay {
    bool on;
    struct chore chore;
    struct forecast forecast; /* a move behind, for the one frame that the chore waits */
};

void odds_overlay_toggle(struct odds_overlay *overlay);
void odds_overlay_free(struct odds_overlay *overlay);
millis odds_overlay_tick(struct app *app);

bool odds_overlay_shows(const struct app *app);
/* These three are for an overlay that shows. */
void odds_overlay_annotate(const struct app *app, struct point cell, struct size tile,
                           struct tile_note *note);
/* The odds under the cursor. */
void odds_overlay_write(const struct app *app, struct buffer *out);
/* Draws nothing if `row` is too short. */
void odds_overlay_draw_legend(struct canvas *canvas, const struct look *look, struct rect row,
                              struct size tile);

#endif
