/*
 * The light that one lock sets off in the well, frame by frame: the trail of a hard drop, the
 * flash of the piece or the dissolving of its lines, and a wave for a feat. No cell lights up twice
 * in one burst, and a block always shows through.
 */
#ifndef TETRIS_VIEW_BURST_H
#define TETRIS_VIEW_BURST_H

#include "tetris/rules/state.h"
#include "tetris/view/glow.h"
#include "ui/look.h"

/* From the least to the greatest. A lock that is several is celebrated as the greatest. */
enum feat {
    FEAT_NONE,
    FEAT_COMBO,
    FEAT_SPIN,
    FEAT_TETRIS,
    FEAT_LEVEL,
    FEAT_PERFECT,
    FEAT_BEST,
};

struct burst {
    struct lock lock;
    row_set cleared;
    int dropped; /* the rows that a hard drop took the piece down */
    enum feat feat;
};

/* The feat of a clear by itself, without what it does to the level or the record. */
enum feat feat_of_clear(struct clear clear);
/* The role of the colour that stands for it. */
int feat_role(enum feat feat);

/* Whether it is more than a piece that has landed. */
bool burst_is_notable(const struct burst *burst);
int burst_frame_count(const struct burst *burst);
/* Sets the glows of the cells that it lights in a frame, and leaves the others. */
void burst_light(const struct burst *burst, int frame, const struct well *well,
                 const struct look *look, struct glow glow[GLOW_COUNT]);

#endif
