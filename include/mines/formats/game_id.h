/*
 * The game ID of Simon Tatham's Mines: WxH:[X,Y,]uHEX, or mHEX if masked. It is found in a link or
 * a sentence too, even wrapped over lines, and so are the links of ptt_link.h.
 */
#ifndef MINES_FORMATS_GAME_ID_H
#define MINES_FORMATS_GAME_ID_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"
#include "mines/rules/setup.h"

enum {
    GAME_ID_SIZE_LIMIT = 512 * 1024 /* bytes of text; the largest ID takes about 16,300 */
};

/* Whether text holds an ID or a link, be it a good one or not. */
bool game_id_is_meant(const char *text);
/* Reads the first good one in untrusted text into a checked setup. A failure leaves it empty. */
bool game_id_parse(struct mines_setup *setup, const char *text, struct error *error);
/* Writes the plain form. `setup` must have a map. */
void game_id_write(const struct mines_setup *setup, struct buffer *out);

/* A saved game of Simon Tatham's Mines: lines of KEY:LENGTH:VALUE, two of which make a game ID. */
bool tatham_save_matches(const char *text);
/* Reads the board, and not the moves, from untrusted text. On failure there is nothing to free. */
bool tatham_save_parse(struct mines_setup *setup, const char *text, struct error *error);

#endif
