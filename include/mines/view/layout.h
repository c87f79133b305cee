/* Where everything is on the screen. Drawing and hit testing both start from here. */
#ifndef MINES_VIEW_LAYOUT_H
#define MINES_VIEW_LAYOUT_H

#include <stddef.h>

#include "base/geometry.h"
#include "session/scene.h"

struct cursor {
    struct point at;
    bool shown;          /* it hides while the mouse is in use */
    struct point scroll; /* the top left cell in view, as far as the window allows */
};

enum target_kind {
    TARGET_NONE,
    TARGET_CELL,
    TARGET_FACE,
    TARGET_ARROW, /* one of the marks that say where there is more of the field */
};

/* Something that the mouse can point at. */
struct target {
    enum target_kind kind;
    struct point at; /* the cell, or the direction of the arrow */
};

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
    bool plate; /* the frame has room for edges of its own */
    struct rect mine_counter;
    struct rect face;
    struct rect clock;
    int digits; /* in each counter */
    struct rect field;
    struct size tile;
    struct rect view; /* the cells of the field that are in view; the cursor always is */
    struct scroll_arrow arrows[ARROW_LIMIT];
    size_t arrow_count;
    struct rect message;    /* in a tight frame, its first row is also the one below the field */
    struct rect panel;      /* it has no width if it is off, or there is no room */
    struct rect figures[2]; /* on either side of the face in place of the panel, or of no size */
};

/* The least area that mines_layout can work with. */
struct size mines_least_area(const struct scene *scene);
/* As the game's `tile_size`. */
int mines_tile_size(const struct scene *scene, int wanted);
struct mines_layout mines_layout(const struct scene *scene, const struct cursor *cursor);

/* The largest tile with which all the `cells` fit in `room`, or else the smallest. */
struct size mines_choose_tile(struct size cells, struct size room);
/* Where a cell of the field that is in view is drawn. */
struct rect mines_layout_tile(const struct mines_layout *layout, struct point cell);
struct target mines_layout_target(const struct mines_layout *layout, struct point at);

/* Puts the cursor on `cell`, and scrolls so that what is around it can be seen too. */
void cursor_show(struct cursor *cursor, const struct scene *scene, struct point cell);

#endif
