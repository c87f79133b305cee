#include "tetris/rules/standing.h"

#include <assert.h>

void standing_judge(struct standing *standing, enum verdict verdict)
{
    assert(standing->verdict == VERDICT_OPEN);
    standing->verdict = verdict;
    standing->wins[SIDE_OWN] += verdict == VERDICT_WON;
    standing->wins[SIDE_RIVAL] += verdict == VERDICT_LOST;
}

void standing_next_round(struct standing *standing)
{
    standing->round++;
    standing->verdict = VERDICT_OPEN;
}

enum verdict standing_outcome(const struct standing *standing)
{
    if (standing->wins[SIDE_OWN] >= standing->needed) {
        return VERDICT_WON;
    }
    return standing->wins[SIDE_RIVAL] >= standing->needed ? VERDICT_LOST : VERDICT_OPEN;
}
