/* Playing Tetris on a bare state, for tests. Anything that goes wrong fails the test. */
#ifndef SUPPORT_TETRIS_PLAY_H
#define SUPPORT_TETRIS_PLAY_H

#include "core/header.h"
#include "tetris/rules/state.h"

/* The header of a shipped mode, which the caller frees. */
struct header shipped_header(const char *name);
struct mode shipped_mode(const char *name);

/* A running game on a well as picture_read takes it, whose first pieces are these letters. */
struct tetris play_start(struct mode mode, const char *rows, const char *pieces);

/* Makes a move that must be allowed, and returns its effects. */
unsigned play(struct tetris *game, enum tetris_move move);
/* Presses keys that must all take effect: "L R CW CCW 180 D SD HD HOLD". SD goes to the floor. */
void play_keys(struct tetris *game, const char *keys);
/* Tries a move that must be refused without a trace. */
void refuse(struct tetris *game, enum tetris_move move);
unsigned wait_until(struct tetris *game, millis time);

int lowest_row(const struct tetris *game);

#endif
