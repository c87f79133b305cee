/* Colours each covered cell by its chance of a mine. */
#ifndef MINES_AIDS_ODDS_OVERLAY_H
#define MINES_AIDS_ODDS_OVERLAY_H

#include <stdbool.h>

#include "base/buffer.h"
#include "mines/aids/position_key.h"
#include "mines/solver/forecast.h"
#include "mines/view/tile_design.h"
#include "ui/canvas.h"

struct odds_overlay {
    bool on;
    bool on_lost; /* a lost board has a switch of its own, since the odds hide its mines */
    struct position_key key;
    struct forecast forecast; /* a move behind, in the frame that answers the move */
};

void odds_overlay_toggle(struct odds_overlay *overlay, const struct scene *scene);
void odds_overlay_free(struct odds_overlay *overlay);
/* Works out the odds of `sight` if the position has changed, and returns whether it had to. */
bool odds_overlay_think(struct odds_overlay *overlay, const struct scene *scene,
                        const struct sight *sight);
bool odds_overlay_shows(const struct odds_overlay *overlay, const struct scene *scene);

/* These three are for an overlay that shows. */
void odds_overlay_annotate(const struct odds_overlay *overlay, const struct scene *scene,
                           const struct sight *sight, struct point cell, struct size tile,
                           struct tile_note *note);
/* The odds under the cursor. */
void odds_overlay_write(const struct odds_overlay *overlay, const struct sight *sight,
                        struct point cursor, struct buffer *out);
/* Draws nothing if `row` is too short. */
void odds_overlay_draw_legend(struct canvas *canvas, const struct scene *scene, struct rect row,
                              struct size tile);

#endif
