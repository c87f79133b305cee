/* Points, rows and levels. */
#ifndef TETRIS_RULES_SCORING_H
#define TETRIS_RULES_SCORING_H

#include <stdint.h>

struct tally {
    int64_t score;
    int rows; /* cleared so far */
    int level;
};

/* The player, not gravity, moved the piece down by `rows`. */
void scoring_add_drop(struct tally *tally, int rows);
/* One piece cleared `rows`, from 0 to 4. The level rises with every tenth row. */
void scoring_add_clear(struct tally *tally, int rows);

#endif
