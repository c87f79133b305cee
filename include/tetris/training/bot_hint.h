/* The bot shows where it would put the piece, in a game of practice. */
#ifndef TETRIS_TRAINING_BOT_HINT_H
#define TETRIS_TRAINING_BOT_HINT_H

#include <stdbool.h>

#include "session/scene.h"
#include "tetris/bot/player.h"

struct bot_hint {
    bool on;                   /* which stays from game to game */
    struct bot_player *player; /* NULL until it is first needed */
    struct plan plan;
    int plan_turn; /* which piece the plan is for; 0 if there is none */
};

/* Drops what it knows of the game before. */
void bot_hint_forget(struct bot_hint *hint);
/* As a game's `think`. */
millis bot_hint_think(struct bot_hint *hint, const struct scene *scene);
/* The plan to show for the falling piece, or NULL. */
const struct plan *bot_hint_plan(const struct bot_hint *hint, const struct scene *scene);

#endif
