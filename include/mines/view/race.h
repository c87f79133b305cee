/* What a race adds to the screen: how the rivals are doing, and how the own game stands. */
#ifndef MINES_VIEW_RACE_H
#define MINES_VIEW_RACE_H

#include "base/buffer.h"
#include "mines/rules/minefield.h"
#include "session/scene.h"
#include "ui/canvas.h"

enum {
    RACE_SHADE_COUNT = 4
};

/*
 * How much of one area has been reached, from 0 for under a third to the last shade for all of it.
 * A cell counts once it or a neighbour is open, mine or not, so a full area says nothing of its
 * mines.
 */
int race_map_shade(const struct minefield *field, struct point area);

/* `panel` may be nothing. */
void race_draw_rivals(const struct scene *scene, struct canvas *canvas, const struct look *look,
                      struct rect panel);
int race_rival_at(const struct scene *scene, struct rect panel, struct point at);
void race_write(const struct scene *scene, struct buffer *headline, struct buffer *detail);

#endif
