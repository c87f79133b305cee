/*
 * Reads untrusted binary data from front to back. Past the end every number is 0 and `overrun` is
 * set for good, so a caller may read a whole record and then check once.
 */
#ifndef MINES_FORMATS_BYTES_H
#define MINES_FORMATS_BYTES_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

struct bytes {
    const char *next;
    size_t left;
    bool overrun;
};

/* `data` must outlive the reader. */
struct bytes bytes_start(const char *data, size_t length);

/* Numbers have their highest byte first. */
int bytes_u8(struct bytes *bytes);
int bytes_u16(struct bytes *bytes);
int bytes_i16(struct bytes *bytes);
int bytes_u24(struct bytes *bytes);
uint32_t bytes_u32(struct bytes *bytes);

void bytes_skip(struct bytes *bytes, size_t count);
/* Steps past `count` bytes and returns a reader of just those: an empty one, if there are fewer. */
struct bytes bytes_take(struct bytes *bytes, size_t count);
/* Likewise for the bytes before the next `end`, which it steps past too. */
struct bytes bytes_take_until(struct bytes *bytes, char end);

/* False, with an error that says the file is cut short, after an overrun. */
bool bytes_check(const struct bytes *bytes, struct error *error);

#endif
