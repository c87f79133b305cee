/* The mask that Simon Tatham's Mines puts on a layout, so that an ID does not give it away. */
#ifndef MINES_FORMATS_ID_MASK_H
#define MINES_FORMATS_ID_MASK_H
#include "mines/rules/minemap.h"

/* Turns a map that was read from the digits of a masked ID into the real one. */
void id_unmask(struct minemap *map);

#endif
