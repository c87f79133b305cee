/* A growing run of bytes, always followed by a NUL. A zeroed struct is an empty buffer. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stdarg.h>
#include <stddef.h>

#include "base/printf_like.h"

struct buffer {
    char *bytes;
    size_t length;
    size_t capacity;
};

void buffer_append(struct buffer *buffer, const char *bytes, size_t length);
void buffer_add(struct buffer *buffer, const char *text);
void buffer_add_char(struct buffer *buffer, char byte);
void buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Adds `separator` unless the buffer is empty, then `text`. */
void buffer_join(struct buffer *buffer, const char *separator, const char *text);

/* The contents as a string; never NULL. Valid until the buffer changes. */
const char *buffer_text(const struct buffer *buffer);
/* Hands the contents to the caller, who frees them, and leaves the buffer empty. */
char *buffer_take(struct buffer *buffer);

void buffer_truncate(struct buffer *buffer, size_t length);
void buffer_drop_front(struct buffer *buffer, size_t length);
void buffer_free(struct buffer *buffer);

#endif
