/* RMV, the replays of Viennasweeper, in versions 1 and 2. */
#ifndef MINES_FORMATS_RMV_H
#define MINES_FORMATS_RMV_H
#include "mines/formats/mouse_log.h"

bool rmv_matches(struct bytes file);
/* `file` must match. */
bool rmv_read(struct bytes file, struct mouse_log *mouse_log, struct error *error);

#endif
