/*
 * Metasweeper's .board file: "key: value" lines, then a [real] grid with the mines, a [view] grid
 * with what the player sees, or both.
 */
#ifndef MINES_FORMATS_METASWEEPER_H
#define MINES_FORMATS_METASWEEPER_H
#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"
#include "mines/rules/setup.h"

bool metasweeper_matches(const char *text);
/* Reads the [real] grid of untrusted text. On failure there is nothing to free. */
bool metasweeper_parse(struct mines_setup *setup, const char *text, struct error *error);
/* Appends the [view] grid as the text of a position, in which each row keeps its line number. */
bool metasweeper_write_view(const char *text, struct buffer *out, struct error *error);

#endif
