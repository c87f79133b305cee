/* All that the pty tests know about the two games' screens, so that a new look changes one file. */
#ifndef SUPPORT_PLAYER_H
#define SUPPORT_PLAYER_H

#include <stdbool.h>

#include "support/pty.h"

#define PLAYER_FLAG "▙▂"       /* the foot of its pole, on tiles of two rows */
#define PLAYER_HUGE_FLAG "▄▙▄" /* the same on the largest */
#define PLAYER_ASCII_BLOCK "[]"
#define PLAYER_ASCII_GHOST "::"
#define PLAYER_TOO_SMALL "too small"

/* 5x3, the middle row all mines: no click opens a second cell, so a win takes exactly ten. */
#define TEN_CLICK_BOARD "5x3:u07c0"

enum player_game {
    PLAYER_MINES,
    PLAYER_TETRIS,
    PLAYER_GAME_COUNT
};

/* Where cmines draws its cells. */
struct player_field {
    struct spot first; /* inside the top left cell */
    struct spot pitch; /* from one cell to the next */
};

const char *player_program(enum player_game game);
const char *player_name(enum player_game game);
const char *player_title(enum player_game game);

/* Starts a seeded game, with the other options as given, and leaves it waiting for a first move. */
struct pty *player_open(enum player_game game, struct pty_options options);

/* The same, then makes the first move, so that the clock runs. */
struct pty *player_begin(enum player_game game, struct pty_options options);

/* Pauses and waits for the screen to say so. */
void player_pause(struct pty *pty);

/* Plays a running game badly until it is lost. */
void player_lose(struct pty *pty, enum player_game game);

/* The window size that a too small window asks for. */
struct spot player_needed_size(const struct pty *pty);

/* Finds the cells by flagging two of them in a cmines of its own. A size of 0 is the default. */
struct player_field player_find_field(const char *board, int columns, int rows);
struct spot player_cell(struct player_field field, int x, int y);

/* Moves the cursor of cmines to a cell near the top left corner, from anywhere near it. */
void player_go_to(struct pty *pty, int x, int y);

/* Clicks the safe cells of TEN_CLICK_BOARD in a single write. */
void player_click_ten(struct pty *pty, struct player_field field);

#endif
