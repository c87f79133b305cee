/*
 * Plays a list of keys on a position, outside time. It uses no piece but those of the position, so
 * the same keys always give the same result.
 */
#ifndef TETRIS_CLI_KEY_SCRIPT_H
#define TETRIS_CLI_KEY_SCRIPT_H
#include <stdbool.h>

#include "base/error.h"
#include "tetris/rules/state.h"

enum {
    KEY_SCRIPT_KEY_LIMIT = 10000
};

struct key_script {
    struct tetris game;
    int supply; /* the pieces that the position gave, its held one too */
};

struct key_script key_script_start(struct mode mode, const struct position *position);
/* `keys` is untrusted text such as "CW SD, hd". A key that is blocked does nothing. */
bool key_script_play(struct key_script *script, const char *keys, struct error *error);
/* Where it stands, with only the pieces that are left of the supply. */
struct position key_script_position(const struct key_script *script);

#endif
