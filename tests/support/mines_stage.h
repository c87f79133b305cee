/* cmines on a stage, addressed by the cells of its field. */
#ifndef SUPPORT_MINES_STAGE_H
#define SUPPORT_MINES_STAGE_H

#include "base/geometry.h"
#include "support/stage.h"

/* A command line for this field:  *...
 *                                 ....
 *                                 ...*
 *                                 *...  */
#define THREE_MINES "--board 4x4:u8018"

struct stage *mines_stage_open(const char *arguments);
/* Where a cell that is in view is on the screen. */
struct rect mines_stage_tile(const struct stage *stage, int x, int y);
void mines_stage_mouse(struct stage *stage, enum gesture gesture, enum button button, int x, int y);
void mines_stage_click(struct stage *stage, enum button button, int x, int y);
/* As mines_picture_expect. */
void mines_stage_expect(const struct stage *stage, const char *picture);

#endif
