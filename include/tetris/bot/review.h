/*
 * Finds the pieces of a game that cost most. For each piece the bot searches twice from what the
 * player could see, once freely and once after the player's move, and the cost is the difference.
 */
#ifndef TETRIS_BOT_REVIEW_H
#define TETRIS_BOT_REVIEW_H

#include <stdbool.h>

#include "core/seat.h"
#include "tetris/bot/flaw.h"

enum {
    REVIEW_MISTAKE_LIMIT = 5
};

struct mistake {
    size_t move; /* the index in the log of the first move after the piece came in */
    millis time; /* at which it did */
    int number;  /* of the piece, from 1 */
    struct plan played;
    struct plan better;
    float cost;
    enum flaw flaw;
};

/* A zeroed struct is safe to free. */
struct tetris_review {
    const struct log *log;
    struct seat walk;
    size_t walked;
    struct bot *bot;
    struct tetris start;    /* the game as the present piece came in */
    struct mistake present; /* of which only the first three members are known yet */
    struct mistake found[REVIEW_MISTAKE_LIMIT]; /* in the order of the game */
    int count;
};

/* `whole` outlives the review. */
void tetris_review_start(struct tetris_review *review, const struct seat *whole);

/* Assesses a few more pieces. False once there are none left. */
bool tetris_review_continue(struct tetris_review *review);

void tetris_review_free(struct tetris_review *review);

#endif
