/* cmines on a rig, addressed by the cells of its field. */
#ifndef SUPPORT_MINES_RIG_H
#define SUPPORT_MINES_RIG_H

#include "base/geometry.h"
#include "support/rig.h"

/* A command line for this field:  *...
 *                                 ....
 *                                 ...*
 *                                 *...  */
#define THREE_MINES "--board 4x4:u8018"

struct rig *mines_rig_open(const char *arguments);
/* Where a cell that is in view is on the screen. */
struct rect mines_rig_tile(const struct rig *rig, int x, int y);
void mines_rig_mouse(struct rig *rig, enum gesture gesture, enum button button, int x, int y);
void mines_rig_click(struct rig *rig, enum button button, int x, int y);
/* As mines_picture_expect. */
void mines_rig_expect(const struct rig *rig, const char *picture);

#endif
