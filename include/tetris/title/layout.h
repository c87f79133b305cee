/* Where the parts of the title go, for drawing and for hit testing alike. */
#ifndef TETRIS_TITLE_LAYOUT_H
#define TETRIS_TITLE_LAYOUT_H

#include "base/geometry.h"
#include "session/scene.h"

enum {

    MARK_WIDTH = 2, /* of the marker before the focused row, with its gap */
    LEGEND_KEY_WIDTH = 5,
};

/* The logo stands over a card of three columns: the list, the details and the keys. */
struct title_layout {
    int block; /* the size of the logo's blocks, as tetris_blocks_draw takes it */
    struct rect logo;
    struct rect card;
    struct rect list; /* the card's first column, with its margins */
    struct rect heading;
    struct rect modes;  /* a page of them */
    struct rect groups; /* under the modes, whatever the page */
    int pitch;          /* the rows from one entry of the list to the next */
    struct rect details;
    struct rect strengths; /* within the details, below a row for their heading */
    struct rect level;     /* the start level between its two arrows */
    struct rect prompt;    /* the last row of the details */
    struct rect legend;    /* of no width in a narrow window */
};

struct title_layout title_lay_out(const struct scene *scene);

/* The presets in the list. Drills are not among them, but behind the entry for training. */
int title_preset_count(const struct scene *scene);
/* The entries under them: the daily, training and friends. */
int title_group_count(const struct scene *scene);
/* The index in the config of the one at that place in the list. */
int title_preset_at(const struct scene *scene, int entry);

#endif
