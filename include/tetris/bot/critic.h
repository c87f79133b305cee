/*
 * Finds the pieces of a game that cost most. For each piece the bot searches twice from what the
 * player could see, once freely and once after the player's move, and the cost is the difference.
 */
#ifndef TETRIS_BOT_CRITIC_H
#define TETRIS_BOT_CRITIC_H

#include <stdbool.h>

#include "core/seat.h"
#include "tetris/bot/flaw.h"

enum {
    CRITICISM_LIMIT = 5
};

struct criticism {
    size_t move; /* the index in the log of the first move after the piece came in */
    millis time; /* at which it did */
    int number;  /* of the piece, from 1 */
    struct plan played;
    struct plan better;
    float cost;
    enum flaw flaw;
};

/* A zeroed struct is safe to free. */
struct critic {
    const struct log *log;
    struct seat walk;
    size_t walked;
    struct bot *bot;
    struct tetris start;      /* the game as the present piece came in */
    struct criticism present; /* of which only the first three members are known yet */
    struct criticism found[CRITICISM_LIMIT]; /* in the order of the game */
    int count;
};

/* `whole` outlives the critic. */
void critic_start(struct critic *critic, const struct seat *whole);

/* Judges a few more pieces. False once there are none left. */
bool critic_continue(struct critic *critic);

void critic_free(struct critic *critic);

#endif
