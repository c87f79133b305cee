/* Builds a field from the untrusted sizes and mines of a file. The caller frees the map. */
#ifndef MINES_FORMATS_LAYOUT_READER_H
#define MINES_FORMATS_LAYOUT_READER_H
#include <stdbool.h>

#include "base/error.h"
#include "base/geometry.h"
#include "mines/formats/bytes.h"
#include "mines/rules/minemap.h"

enum pair_order {
    PAIRS_X_Y_FROM_0,
    PAIRS_Y_X_FROM_1,
};

/* Makes an empty map. */
bool layout_start(struct minemap *map, struct size size, struct error *error);
/* Reads `count` mines of two bytes each. Refuses one that is outside, or is there already. */
bool layout_read_pairs(struct minemap *map, struct bytes *bytes, int count, enum pair_order order,
                       struct error *error);
/* Reads a byte each for width and height, two for the mine count, and the mines as X and Y. */
bool layout_read_list(struct minemap *map, struct bytes *bytes, struct error *error);
/* Reads a bit for each cell, highest first, up to a whole byte. */
bool layout_read_bits(struct minemap *map, struct bytes *bytes, struct error *error);

#endif
