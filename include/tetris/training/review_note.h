/*
 * The review of a replay: the pieces that cost most, each with the placement of the player and
 * that of the bot.
 */
#ifndef TETRIS_TRAINING_REVIEW_NOTE_H
#define TETRIS_TRAINING_REVIEW_NOTE_H

#include <stdbool.h>

#include "tetris/bot/review.h"
#include "tetris/training/note.h"

/* A zeroed struct has not begun. */
struct review_note {
    struct tetris_review review;
    bool busy;                   /* it is still assessing */
    const struct mistake *shown; /* or NULL */
    bool shows_better;           /* it has gone on from the player's move to the bot's */
};

void review_note_write(const struct review_note *review_note, struct note *note);

#endif
