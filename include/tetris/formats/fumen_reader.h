/* Finds a fumen in text and reads its numbers. It keeps its place, so that errors can name it. */
#ifndef TETRIS_FORMATS_FUMEN_READER_H
#define TETRIS_FORMATS_FUMEN_READER_H
#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

struct fumen_reader {
    const char *text;
    size_t length;
    size_t at;     /* the offset of the next byte to read */
    size_t number; /* the offset of the number last read */
    bool in_url;
    int rows; /* of the field, in the version that was found */
    struct error *error;
};

/* Goes to the start of the data. `text` and `error` must outlive the reader. */
bool fumen_reader_open(struct fumen_reader *reader, const char *text, size_t length,
                       struct error *error);
bool fumen_reader_at_end(struct fumen_reader *reader);
bool fumen_reader_take(struct fumen_reader *reader, int digits, int *value);
/* Puts the place of the byte at `offset` in front of the error, and returns false. */
bool fumen_reader_blame(const struct fumen_reader *reader, size_t offset);

#endif
