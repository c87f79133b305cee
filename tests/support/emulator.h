/* The picture on a terminal, kept by libvterm. Columns and rows count from 0. */
#ifndef SUPPORT_EMULATOR_H
#define SUPPORT_EMULATOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    EMULATOR_DEFAULT_COLOUR = -1
};

struct emulator;

struct spot {
    int column;
    int row;
};

struct emulator_cell {
    uint32_t character; /* a code point; an empty cell is a space */
    int32_t foreground; /* 0xRRGGBB or EMULATOR_DEFAULT_COLOUR */
    int32_t background;
    bool bold;
    bool underline;
    bool reverse;
};

struct emulator *emulator_create(int columns, int rows);
void emulator_free(struct emulator *emulator);
void emulator_feed(struct emulator *emulator, const char *bytes, size_t length);
void emulator_resize(struct emulator *emulator, int columns, int rows);

int emulator_columns(const struct emulator *emulator);
int emulator_rows(const struct emulator *emulator);
struct spot emulator_cursor(const struct emulator *emulator);
struct emulator_cell emulator_cell(const struct emulator *emulator, struct spot spot);
/* How often the cell has been written or erased, even with what it held already. */
unsigned emulator_writes(const struct emulator *emulator, struct spot spot);
bool emulator_cells_equal(struct emulator_cell first, struct emulator_cell second);

/* The screen in UTF-8, a line for each row, without trailing blanks. The caller frees it. */
char *emulator_text(const struct emulator *emulator);

/* Looks for UTF-8 text within one row. `found`, unless NULL, gets where the first match starts. */
bool emulator_find(const struct emulator *emulator, const char *text, struct spot *found);

#endif
