/* AVF, the replays of Minesweeper Arbiter. */
#ifndef MINES_FORMATS_AVF_H
#define MINES_FORMATS_AVF_H
#include "mines/formats/transcript.h"

bool avf_matches(struct bytes file);
/* `file` must match. */
bool avf_read(struct bytes file, struct transcript *transcript, struct error *error);

#endif
