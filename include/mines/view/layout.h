/* Where everything is on the screen. Drawing and hit testing both start from here. */
#ifndef MINES_VIEW_LAYOUT_H
#define MINES_VIEW_LAYOUT_H

#include <stddef.h>

#include "app/app.h"
#include "base/geometry.h"
#include "mines/front.h"

enum {
    ARROW_LIMIT = 4
};

/* A mark on the rim of the field, on a side where there is more of it. */
struct scroll_arrow {
    struct rect rect;
    struct point direction;
};

/* All in screen cells, but for `view`. */
struct mines_layout {
    struct rect frame;
    struct rect panel; /* the rim around the counters and the face; no height if there is no room */
    struct rect mine_counter;
    struct rect face;
    struct rect clock;
    int digits; /* in each counter */
    struct rect field;
    struct size tile;
    struct rect view; /* the cells of the field that are in view; the cursor always is */
    struct scroll_arrow arrows[ARROW_LIMIT];
    size_t arrow_count;
    struct rect message;
};

/* The least area that mines_layout can work with. */
struct size mines_measure(const struct app *app);
struct mines_layout mines_layout(const struct app *app, struct rect area);

/* The largest tile with which all the `cells` fit in `room`, or else the smallest. */
struct size mines_choose_tile(struct size cells, struct size room);
/* Where a cell of the field that is in view is drawn. */
struct rect mines_layout_tile(const struct mines_layout *layout, struct point cell);
struct target mines_layout_target(const struct mines_layout *layout, struct point at);

/* The start nearest to `first` of a run of `length` cells that has `margin` around `cursor`. */
int mines_scroll_to(int first, int length, int cursor, int margin);

#endif
