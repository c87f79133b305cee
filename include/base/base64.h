/* Base64, as in RFC 4648. */
#ifndef BASE_BASE64_H
#define BASE_BASE64_H
#include <stddef.h>

#include "base/buffer.h"

#define BASE64_ALPHABET "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

/* Appends the bytes, encoded and padded. */
void base64_encode(const char *bytes, size_t length, struct buffer *out);

#endif
