#include "mines/solver/self_play.h"

#include <assert.h>

#include "mines/rules/deal.h"

static void restart(struct self_play *play)
{
    struct knowledge *knowledge = &play->solver.knowledge;
    knowledge_reset(knowledge, knowledge->mines);
    minemap_free(&play->map);
    play->phase = PHASE_READY;
    play->safe_left = grid_area(knowledge->size) - knowledge->mines;
}

void self_play_create(struct self_play *play, struct size size, int mines, enum dealing rule,
                      uint64_t seed)
{
    *play = (struct self_play){.rule = rule, .random = random_seeded(seed, 0)};
    solver_create(&play->solver, size, mines);
    play->solver.opening = rule == DEALING_OPENING;
    restart(play);
}

void self_play_free(struct self_play *play)
{
    solver_free(&play->solver);
    minemap_free(&play->map);
}

struct advice self_play_move(struct self_play *play)
{
    struct knowledge *knowledge = &play->solver.knowledge;
    if (phase_is_over(play->phase)) {
        restart(play);
    }
    const struct advice advice = solver_advise(&play->solver);
    assert(advice.spot != NO_SPOT);
    const struct point at = knowledge_point(knowledge, advice.spot);
    const int cell = grid_cell(knowledge->size, at);
    if (play->phase == PHASE_READY) {
        play->map = deal_by_rule(play->rule, knowledge->size, knowledge->mines, at, &play->random);
    }
    if (play->map.mined[cell]) {
        play->phase = PHASE_LOST;
    } else {
        knowledge_open(knowledge, advice.spot, minemap_number(&play->map, cell));
        play->phase = --play->safe_left == 0 ? PHASE_WON : PHASE_RUNNING;
    }
    return advice;
}

bool self_play_game(struct self_play *play)
{
    do {
        self_play_move(play);
    } while (play->phase == PHASE_RUNNING);
    return play->phase == PHASE_WON;
}
