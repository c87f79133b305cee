/* Points, attack, chains and levels. Every function is pure. */
#ifndef TETRIS_RULES_SCORING_H
#define TETRIS_RULES_SCORING_H

#include <stdbool.h>
#include <stdint.h>

#include "tetris/rules/rotation.h"

enum {
    ROWS_PER_LEVEL = 10
};

enum scoring {
    SCORING_CLASSIC, /* by rows alone, and 1 for each row dropped */
    SCORING_MODERN,  /* by spins, chains and level too, and 2 for each row of a hard drop */
    SCORING_SECONDS, /* how long the game has lasted; these two give no points */
    SCORING_COMBO,   /* the most pieces in a row that have cleared rows */
};

enum levels {
    LEVELS_ADDED,   /* every tenth row adds one to the start level */
    LEVELS_REACHED, /* the same counted from level 1, but never below the start level */
    LEVELS_FIXED,
};

/* What one piece achieved by locking. */
struct clear {
    int rows; /* from 0 to 4 */
    enum spin spin;
    bool back_to_back; /* it is difficult, and so was the last clear before it */
    int combo;         /* how many pieces in a row cleared rows just before it; 0 without rows */
    bool perfect;      /* it left the well empty */
};

/* What earlier pieces pass on to the next. A zeroed struct is the start of a game. */
struct chain {
    int clears;     /* by the latest pieces in a row */
    bool difficult; /* the latest clear was four rows or a spin */
};

/* Adds a locked piece to the chain, and says what that makes of it. */
struct clear scoring_chain(struct chain *chain, int rows, enum spin spin, bool perfect);

/* `level` is the one in force before the clear. */
int64_t scoring_points(enum scoring scoring, struct clear clear, int level);
int scoring_hard_drop_points(enum scoring scoring, int rows);
/* The rows of garbage that a clear sends. */
int scoring_attack(struct clear clear);
int scoring_level(enum levels levels, int start_level, int rows);

#endif
