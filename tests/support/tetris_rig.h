/* ctetris on a rig, for the tests of how it looks. */
#ifndef SUPPORT_TETRIS_RIG_H
#define SUPPORT_TETRIS_RIG_H

#include "support/rig.h"
#include "tetris/rules/piece.h"
#include "tetris/view/layout.h"

/* One window for each size of block up to 6. */
extern const struct size tetris_windows[4];

/* A running game on a well of our choosing, in true colour. */
struct rig *tetris_rig_open(const char *rows, enum block kind, const char *config);
void tetris_rig_show(struct rig *rig, struct size window, enum pictures pictures);
struct tetris_layout tetris_rig_layout(const struct rig *rig);

/* The other seat of the match that is in play. */
struct seat *tetris_rig_opponent(const struct rig *rig);

#endif
