/* Measuring, wrapping and shortening text in screen columns. */
#ifndef UI_TEXT_H
#define UI_TEXT_H

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"

/* 0, 1 or 2. A character that cannot be shown is drawn as '?' and so takes 1. */
int character_width(uint32_t code);
int text_width(const char *text);
/* The width of the first `length` bytes. */
int text_span_width(const char *text, size_t length);

/* How many bytes of `text` fit in `columns`. */
size_t text_fit(const char *text, int columns);

/*
 * Cuts one line of at most `columns` off *text and returns its length in bytes. It breaks at a
 * newline, a space or between Chinese characters, and steps past the break.
 */
size_t text_wrap(const char **text, int columns);
int text_wrapped_height(const char *text, int columns);

/* Appends `text`, or if it is wider than `columns`, its start and three dots. */
void text_abridge(const char *text, int columns, struct buffer *out);

/* Appends a name, cut to `columns` but for a last number, which tells it from its namesakes. */
void text_fit_name(const char *name, int columns, struct buffer *out);

#endif
