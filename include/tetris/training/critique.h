/*
 * The review of a replay: the pieces that cost most, each with the placement of the player and
 * that of the bot.
 */
#ifndef TETRIS_TRAINING_CRITIQUE_H
#define TETRIS_TRAINING_CRITIQUE_H

#include <stdbool.h>

#include "tetris/bot/critic.h"
#include "tetris/training/note.h"

/* A zeroed struct has not begun. */
struct critique {
    struct critic critic;
    bool busy;                     /* it is still judging */
    const struct criticism *shown; /* or NULL */
    bool shows_better;             /* it has gone on from the player's move to the bot's */
};

void critique_write(const struct critique *critique, struct note *note);

#endif
