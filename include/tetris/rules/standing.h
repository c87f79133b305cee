/* The score of a match in rounds. */
#ifndef TETRIS_RULES_STANDING_H
#define TETRIS_RULES_STANDING_H
#include <stdbool.h>

#include "tetris/rules/duel.h"

enum side {
    SIDE_OWN, /* the player at this keyboard, or the one who saved the replay */
    SIDE_RIVAL,
    SIDE_COUNT,
};

enum {
    ROUND_LIMIT = 1000 /* in one match, drawn ones included */
};

struct standing {
    int needed; /* rounds that win the match */
    int wins[SIDE_COUNT];
    int round;            /* the present one, from 0; drawn ones count */
    enum verdict verdict; /* on the present round */
};

/* Takes the verdict on a round that was open. */
void standing_judge(struct standing *standing, enum verdict verdict);
void standing_next_round(struct standing *standing);
/* The verdict on the match, which is never a draw. */
enum verdict standing_outcome(const struct standing *standing);

#endif
