/* AVF, the replays of Minesweeper Arbiter. */
#ifndef MINES_FORMATS_AVF_H
#define MINES_FORMATS_AVF_H
#include "mines/formats/mouse_log.h"

bool avf_matches(struct bytes file);
/* `file` must match. */
bool avf_read(struct bytes file, struct mouse_log *mouse_log, struct error *error);

#endif
