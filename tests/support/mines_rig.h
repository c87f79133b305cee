/* cmines on a rig, addressed by the cells of its field. */
#ifndef SUPPORT_MINES_RIG_H
#define SUPPORT_MINES_RIG_H

#include "base/geometry.h"
#include "mines/view/layout.h"
#include "support/counter_text.h"
#include "support/rig.h"

/* A command line for this field:  *...
 *                                 ....
 *                                 ...*
 *                                 *...  */
#define THREE_MINES "--board 4x4:u8018"

/* Config files with which digits and marks are single characters. */
#define TINY_TILES "tile_size = \"tiny\";"
#define SMALL_TILES "tile_size = \"small\";"

/* One row of each face, at its usual size. */
#define FACE_CALM " ▘▝ "
#define FACE_TENSE "▄  ▄"
#define FACE_DEAD "✖  ✖"
#define FACE_VICTORIOUS "▀▘▝▀"

#define assert_counts(rig, number)                                                                 \
    ck_assert_msg(counter_text_shows(rig_screen(rig), number), "no %s in\n%.3500s", number,        \
                  rig_screen(rig))

struct rig *mines_rig_open(const char *arguments);
struct mines_layout mines_rig_layout(const struct rig *rig);
/* Where a cell that is in view is on the screen. */
struct rect mines_rig_tile(const struct rig *rig, int x, int y);
void mines_rig_mouse(struct rig *rig, enum gesture gesture, enum button button, int x, int y);
void mines_rig_click(struct rig *rig, enum button button, int x, int y);
/* As mines_picture_expect. */
void mines_rig_expect(const struct rig *rig, const char *picture);

/* Opens every safe cell of a field that has been dealt, with no time passing. */
void mines_rig_win(struct rig *rig);
void mines_seat_win(struct seat *seat);
/* Opens a mine. */
void mines_rig_lose(struct rig *rig);

#endif
