/* A saved game of Simon Tatham's Mines: lines of KEY:LENGTH:VALUE, two of which make a game ID. */
#ifndef MINES_FORMATS_TATHAM_SAVE_H
#define MINES_FORMATS_TATHAM_SAVE_H
#include <stdbool.h>

#include "base/error.h"
#include "mines/rules/setup.h"

bool tatham_save_matches(const char *text);
/* Reads the board, and not the moves, from untrusted text. On failure there is nothing to free. */
bool tatham_save_parse(struct mines_setup *setup, const char *text, struct error *error);

#endif
