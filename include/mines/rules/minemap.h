/* Where the mines lie: the secret of a game. */
#ifndef MINES_RULES_MINEMAP_H
#define MINES_RULES_MINEMAP_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/geometry.h"

/* A zeroed struct is a map that has not been dealt, and is safe to copy and free. */
struct minemap {
    struct size size;
    int mines;
    bool *mined; /* for each cell */
};

struct minemap minemap_empty(struct size size);
struct minemap minemap_copy(const struct minemap *map);
void minemap_free(struct minemap *map);

/* Puts a mine in a cell that has none. */
void minemap_lay(struct minemap *map, int cell);
/* How many neighbours of `cell` are mines. */
int minemap_number(const struct minemap *map, int cell);

/* The text form is a hexadecimal digit for every four cells, highest bit first, padded with 0. */
void minemap_write(const struct minemap *map, struct buffer *out);
/* Reads untrusted digits for a valid `size`. On failure `map` is zeroed. */
bool minemap_parse(struct minemap *map, struct size size, const char *digits, struct error *error);

#endif
