/*
 * The numbers that stand for the parts of a fumen page, shared by the decoder and the encoder.
 * `rows` is the height of the version's field. Its cells are numbered from the top left, and the
 * garbage row comes last.
 */
#ifndef TETRIS_FORMATS_FUMEN_CODES_H
#define TETRIS_FORMATS_FUMEN_CODES_H
#include <stdbool.h>

#include "base/base64.h"
#include "tetris/formats/fumen.h"

#define FUMEN_ALPHABET BASE64_ALPHABET

/* Each number is written with a fixed count of digits, the least significant first. */
enum {
    FUMEN_BASE = 64,
    FUMEN_RUN_DIGITS = 2,    /* cells in a row that changed alike since the page before */
    FUMEN_REPEAT_DIGITS = 1, /* how many more pages leave the field unchanged */
    FUMEN_ACTION_DIGITS = 3, /* the piece and the flags */
    FUMEN_LENGTH_DIGITS = 2, /* of a comment */
    FUMEN_GROUP_DIGITS = 5,  /* FUMEN_GROUP_SIZE characters of it */
};

enum {
    FUMEN_CELL_MAXIMUM = 8, /* also added to a change, which makes it positive */
    FUMEN_GROUP_SIZE = 4,
    FUMEN_GROUP_BASE = 96, /* a character is a digit in this base, counted from the space */
    FUMEN_COMMENT_LIMIT = 4095,
};

int fumen_cell_count(int rows);
int fumen_cell_get(const struct fumen_page *page, int rows, int index);
void fumen_cell_set(struct fumen_page *page, int rows, int index, int code);
/* The run that covers a whole field and changes nothing. A repeat count follows it. */
int fumen_unchanged_run(int rows);

int fumen_action_pack(const struct fumen_page *page, bool first);
/* Sets the piece and the flags of a page. Returns whether a comment follows. */
bool fumen_action_unpack(struct fumen_page *page, int rows, int action, bool first);

#endif
