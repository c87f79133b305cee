/* The replays of other programs, told apart by their contents. */
#ifndef MINES_FORMATS_IMPORT_H
#define MINES_FORMATS_IMPORT_H
#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "core/log.h"

enum {
    FOREIGN_SIZE_LIMIT = 16 * 1024 * 1024 /* bytes; an hour of busy play is half that as text */
};

/* Whether the contents start like a replay, even one that is damaged or that we cannot read. */
bool import_is_replay(const char *data, size_t length);
/* Reads an untrusted RAWVF, AVF, RMV or EVF file. On failure `log` is empty. */
bool import_replay(const char *data, size_t length, struct log *log, struct error *error);

#endif
