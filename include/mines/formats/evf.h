/* EVF, the replays of Metasweeper, in versions 0 to 4. */
#ifndef MINES_FORMATS_EVF_H
#define MINES_FORMATS_EVF_H
#include "mines/formats/mouse_log.h"

bool evf_matches(struct bytes file);
/* `file` must match. */
bool evf_read(struct bytes file, struct mouse_log *mouse_log, struct error *error);

#endif
