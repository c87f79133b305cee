/* Colours each covered cell by its chance of a mine. */
#ifndef MINES_AIDS_OVERLAY_H
#define MINES_AIDS_OVERLAY_H
#include <stdbool.h>

#include "app/app.h"
#include "base/buffer.h"
#include "mines/aids/stamp.h"
#include "mines/solver/forecast.h"
#include "mines/tile_view.h"
#include "ui/canvas.h"

struct overlay {
    bool on;
    struct chore chore;
    struct forecast forecast; /* a move behind, for the one frame that the chore waits */
};

void overlay_toggle(struct overlay *overlay);
void overlay_free(struct overlay *overlay);
millis overlay_tick(struct app *app);

bool overlay_shows(const struct app *app);
/* These three are for an overlay that shows. */
void overlay_annotate(const struct app *app, struct point cell, struct size tile,
                      struct tile_note *note);
/* The odds under the cursor. */
void overlay_write(const struct app *app, struct buffer *out);
/* Draws nothing if `row` is too short. */
void overlay_draw_legend(struct canvas *canvas, const struct look *look, struct rect row,
                         struct size tile);

#endif
