/*
 * Exercises made from the player's own losses: the corner of the field in which they guessed
 * needlessly, with the cell that they could have settled.
 */
#ifndef MINES_LEARN_MISTAKES_H
#define MINES_LEARN_MISTAKES_H

#include <stdbool.h>

#include "base/random.h"
#include "mines/learn/exercise.h"
#include "store/archive.h"
#include "store/config.h"

enum {
    MISTAKE_LIMIT = 30,
    MISTAKE_GAME_LIMIT = 300 /* of the latest, which are looked through */
};

/* A zeroed struct has looked at nothing yet. */
struct mistakes {
    struct exercise items[MISTAKE_LIMIT];
    int count;
    int last; /* the one that was last picked */
    bool listed;
    struct saved_games games;
    size_t read;
};

/* Reads one more stored game. False once there is none left to read. */
bool mistakes_gather(struct mistakes *mistakes);

/* Adds the mistake that lost this game, if one did. */
void mistakes_add(struct mistakes *mistakes, const struct seat *game);

/* One of them, turned at random. Kinds that the player still gets wrong come more often. */
struct exercise mistakes_pick(struct mistakes *mistakes, const struct config *config,
                              struct random *random);

void mistakes_free(struct mistakes *mistakes);

#endif
