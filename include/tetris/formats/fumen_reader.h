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
    int rows;      /* of the field, in the version that was found */
    struct error *error;
};

/* What follows a whole page. */
enum fumen_sequel {
    SEQUEL_NONE, /* the end of the text, or punctuation */
    SEQUEL_PAGE,
    SEQUEL_WORD, /* digits after white space: more pages, or the rest of a sentence */
};

/* Goes to the start of the data. `text` and `error` must outlive the reader. */
bool fumen_reader_open(struct fumen_reader *reader, const char *text, size_t length,
                       struct error *error);
/* Steps past any white space, and says what comes then. */
enum fumen_sequel fumen_reader_sequel(struct fumen_reader *reader);
/* Reads the number in a "#2" or "#2:5" after the last page. False if there is none. */
bool fumen_reader_take_choice(struct fumen_reader *reader, int *page);
/* Whether another fumen starts in the rest of the text. */
bool fumen_reader_has_another(const struct fumen_reader *reader);
bool fumen_reader_take(struct fumen_reader *reader, int digits, int *value);
/* Puts the place of the byte at `offset` in front of the error, and returns false. */
bool fumen_reader_blame(const struct fumen_reader *reader, size_t offset);

#endif
