/* The solver against a random field, with no screen and no log. It is told only what it opens. */
#ifndef MINES_SOLVER_SELF_PLAY_H
#define MINES_SOLVER_SELF_PLAY_H

#include <stdbool.h>

#include "base/random.h"
#include "core/rules.h"
#include "mines/rules/deal.h"
#include "mines/rules/minemap.h"
#include "mines/solver/solver.h"

struct self_play {
    struct solver solver;
    enum dealing rule;
    struct random random;
    struct minemap map; /* zeroed until the first move of each game */
    enum phase phase;
    int safe_left;
};

/* `rule` is DEALING_SAFE or DEALING_OPENING. The first game is ready. */
void self_play_create(struct self_play *play, struct size size, int mines, enum dealing rule,
                      uint64_t seed);
void self_play_free(struct self_play *play);

/* Opens the cell that the solver advises, in a new game if the last is over. */
struct advice self_play_move(struct self_play *play);
/* Plays a game to its end, and returns whether it was won. */
bool self_play_game(struct self_play *play);

#endif
