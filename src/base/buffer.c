#include "base/buffer.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Text up to this long is formatted once; longer text is measured first. */
enum {
    USUAL_FORMAT_LENGTH = 63
};

/* Returns where `length` more bytes and their NUL can go. */
static char *make_room(struct buffer *buffer, size_t length)
{
    RESERVE(char, buffer->bytes, buffer->capacity, buffer->length + length + 1);
    return buffer->bytes + buffer->length;
}

void buffer_append(struct buffer *buffer, const char *bytes, size_t length)
{
    char *end = make_room(buffer, length);
    if (length > 0) {
        memcpy(end, bytes, length);
    }
    end[length] = '\0';
    buffer->length += length;
}

void buffer_add(struct buffer *buffer, const char *text)
{
    buffer_append(buffer, text, strlen(text));
}

void buffer_add_char(struct buffer *buffer, char byte)
{
    buffer_append(buffer, &byte, 1);
}

void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    char *end = make_room(buffer, USUAL_FORMAT_LENGTH);
    const int length = vsnprintf(end, USUAL_FORMAT_LENGTH + 1, format, arguments);
    assert(length >= 0);
    if (length > USUAL_FORMAT_LENGTH) {
        vsnprintf(make_room(buffer, (size_t)length), (size_t)length + 1, format, again);
    }
    va_end(again);
    buffer->length += (size_t)length;
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

void buffer_join(struct buffer *buffer, const char *separator, const char *text)
{
    if (buffer->length > 0) {
        buffer_add(buffer, separator);
    }
    buffer_add(buffer, text);
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->bytes != NULL ? buffer->bytes : "";
}

char *buffer_take(struct buffer *buffer)
{
    char *text = buffer->bytes != NULL ? buffer->bytes : string_copy("");
    *buffer = (struct buffer){0};
    return text;
}

void buffer_truncate(struct buffer *buffer, size_t length)
{
    if (length < buffer->length) {
        buffer->length = length;
        buffer->bytes[length] = '\0';
    }
}

void buffer_drop_front(struct buffer *buffer, size_t length)
{
    assert(length <= buffer->length);
    if (length > 0) {
        buffer->length -= length;
        memmove(buffer->bytes, buffer->bytes + length, buffer->length + 1);
    }
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (struct buffer){0};
}
