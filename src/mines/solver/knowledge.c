#include "mines/solver/knowledge.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum {
    IN_UNCHECKED = 1,
    IN_UNPAIRED = 2
};

/* In reading order, so that neighbour i sees this cell as its neighbour 7 - i. */
const struct point neighbour_offsets[NEIGHBOUR_LIMIT] = {
    {-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1},
};

static struct spot_list list_create(struct size size)
{
    /* One more, for a supposed number. */
    return (struct spot_list){NEW_ARRAY(int, (size_t)grid_area(size) + 1), 0};
}

static void push(struct spot_list *list, int spot)
{
    list->spots[list->count++] = spot;
}

static struct spot_state fresh_state(const struct knowledge *knowledge, struct point cell)
{
    struct spot_state state = {.fact = grid_contains(knowledge->size, cell) ? FACT_UNKNOWN
                                                                            : FACT_MARGIN};
    for (int i = 0; i < NEIGHBOUR_LIMIT; i++) {
        const struct point offset = neighbour_offsets[i];
        if (grid_contains(knowledge->size, (struct point){cell.x + offset.x, cell.y + offset.y})) {
            state.unknown |= patch_bit(offset.x, offset.y);
            state.unknowns++;
        }
    }
    return state;
}

void knowledge_create(struct knowledge *knowledge, struct size size, int mines)
{
    *knowledge = (struct knowledge){
        .size = size,
        .stride = size.width + 2 * KNOWLEDGE_MARGIN,
        .clues = list_create(size),
        .safe = list_create(size),
        .unchecked = list_create(size),
        .unpaired = list_create(size),
    };
    for (int i = 0; i < NEIGHBOUR_LIMIT; i++) {
        knowledge->steps[i] = neighbour_offsets[i].y * knowledge->stride + neighbour_offsets[i].x;
    }
    const int spots = knowledge_spot_count(knowledge);
    knowledge->at = NEW_ARRAY(struct spot_state, (size_t)spots);
    knowledge->fresh = NEW_ARRAY(struct spot_state, (size_t)spots);
    for (int spot = 0; spot < spots; spot++) {
        knowledge->fresh[spot] = fresh_state(knowledge, knowledge_point(knowledge, spot));
    }
    knowledge_reset(knowledge, mines);
}

void knowledge_reset(struct knowledge *knowledge, int mines)
{
    memcpy(knowledge->at, knowledge->fresh,
           (size_t)knowledge_spot_count(knowledge) * sizeof *knowledge->at);
    knowledge->mines = mines;
    knowledge->mines_left = mines;
    knowledge->unknown_left = grid_area(knowledge->size);
    knowledge->broken = NO_SPOT;
    knowledge->clues.count = 0;
    knowledge->safe.count = 0;
    knowledge->unchecked.count = 0;
    knowledge->unpaired.count = 0;
}

void knowledge_read(struct knowledge *knowledge, const struct sight *sight)
{
    knowledge_create(knowledge, sight->size, sight->mines);
    for (int cell = 0; cell < grid_area(sight->size); cell++) {
        if (tile_is_number((enum tile)sight->tiles[cell])) {
            knowledge_open(knowledge, knowledge_spot(knowledge, grid_point(sight->size, cell)),
                           sight->tiles[cell]);
        }
    }
}

void knowledge_free(struct knowledge *knowledge)
{
    free(knowledge->at);
    free(knowledge->fresh);
    free(knowledge->clues.spots);
    free(knowledge->safe.spots);
    free(knowledge->unchecked.spots);
    free(knowledge->unpaired.spots);
    *knowledge = (struct knowledge){0};
}

/* Takes a cell out of its neighbours' unknowns (`sign` 1), or puts it back (`sign` -1). */
static void account(struct knowledge *knowledge, int spot, enum fact fact, int sign)
{
    const int mines = fact == FACT_MINE ? sign : 0;
    for (int i = 0; i < NEIGHBOUR_LIMIT; i++) {
        struct spot_state *neighbour = &knowledge->at[spot + knowledge->steps[i]];
        neighbour->unknown ^= patch_bit(-neighbour_offsets[i].x, -neighbour_offsets[i].y);
        neighbour->unknowns = (int8_t)(neighbour->unknowns - sign);
        neighbour->mines = (int8_t)(neighbour->mines + mines);
    }
    knowledge->unknown_left -= sign;
    knowledge->mines_left -= mines;
}

void knowledge_assume(struct knowledge *knowledge, int spot, enum fact fact)
{
    assert(knowledge_fact(knowledge, spot) == FACT_UNKNOWN);
    knowledge->at[spot].fact = (uint8_t)fact;
    account(knowledge, spot, fact, 1);
}

void knowledge_suppose(struct knowledge *knowledge, int spot, int number)
{
    knowledge_assume(knowledge, spot, FACT_OPEN);
    knowledge->at[spot].number = (int8_t)number;
    push(&knowledge->clues, spot);
}

void knowledge_retract(struct knowledge *knowledge, int spot)
{
    const enum fact fact = knowledge_fact(knowledge, spot);
    knowledge->clues.count -= fact == FACT_OPEN;
    knowledge->at[spot].fact = FACT_UNKNOWN;
    account(knowledge, spot, fact, -1);
}

static void queue(struct knowledge *knowledge, int spot)
{
    struct spot_state *state = &knowledge->at[spot];
    if (state->fact == FACT_OPEN && !(state->queued & IN_UNCHECKED)) {
        state->queued |= IN_UNCHECKED;
        push(&knowledge->unchecked, spot);
    }
}

static void settle(struct knowledge *knowledge, int spot, enum fact fact)
{
    knowledge_assume(knowledge, spot, fact);
    for (int i = 0; i < NEIGHBOUR_LIMIT; i++) {
        queue(knowledge, spot + knowledge->steps[i]);
    }
}

void knowledge_open(struct knowledge *knowledge, int spot, int number)
{
    if (knowledge_fact(knowledge, spot) != FACT_SAFE) {
        settle(knowledge, spot, FACT_SAFE);
    }
    knowledge->at[spot].fact = FACT_OPEN;
    knowledge->at[spot].number = (int8_t)number;
    push(&knowledge->clues, spot);
    queue(knowledge, spot);
}

void knowledge_prove(struct knowledge *knowledge, int spot, enum fact fact)
{
    settle(knowledge, spot, fact);
    if (fact == FACT_SAFE) {
        push(&knowledge->safe, spot);
    }
}

static void prove_patch(struct knowledge *knowledge, int middle, patch cells, enum fact fact)
{
    for (; cells != 0; cells &= cells - 1) {
        knowledge_prove(knowledge, patch_first(knowledge, middle, cells), fact);
    }
}

static void check_alone(struct knowledge *knowledge, int clue)
{
    struct spot_state *state = &knowledge->at[clue];
    const int missing = knowledge_missing(knowledge, clue);
    if (!knowledge_is_possible(knowledge, clue)) {
        knowledge->broken = clue;
    } else if (missing == 0 || missing == state->unknowns) {
        prove_patch(knowledge, clue, state->unknown, missing == 0 ? FACT_SAFE : FACT_MINE);
    } else if (!(state->queued & IN_UNPAIRED)) {
        state->queued |= IN_UNPAIRED;
        push(&knowledge->unpaired, clue);
    }
    state->queued &= (uint8_t)~IN_UNCHECKED;
}

/*
 * If one number needs so many more mines than another that they fill the cells it alone touches,
 * then the other's mines all lie in the shared cells, and the cells that the other alone touches
 * are safe.
 */
static bool check_pair(struct knowledge *knowledge, int clue, struct point offset)
{
    const int other = clue + offset.y * knowledge->stride + offset.x;
    const patch mine = knowledge->at[clue].unknown;
    const patch theirs = patch_moved(knowledge->at[other].unknown, offset.x, offset.y);
    if (knowledge_fact(knowledge, other) != FACT_OPEN || (mine & theirs) == 0 || mine == theirs) {
        return false;
    }
    const int shared = patch_count(mine & theirs);
    const int excess = knowledge_missing(knowledge, clue) - knowledge_missing(knowledge, other);
    const bool i_need_more = excess == knowledge->at[clue].unknowns - shared;
    if (!i_need_more && -excess != knowledge->at[other].unknowns - shared) {
        return false;
    }
    prove_patch(knowledge, clue, mine & ~theirs, i_need_more ? FACT_MINE : FACT_SAFE);
    prove_patch(knowledge, clue, theirs & ~mine, i_need_more ? FACT_SAFE : FACT_MINE);
    return true;
}

static void check_pairs(struct knowledge *knowledge, int clue)
{
    knowledge->at[clue].queued &= (uint8_t)~IN_UNPAIRED;
    for (int dy = -KNOWLEDGE_MARGIN; dy <= KNOWLEDGE_MARGIN && knowledge->at[clue].unknowns > 0;
         dy++) {
        for (int dx = -KNOWLEDGE_MARGIN; dx <= KNOWLEDGE_MARGIN; dx++) {
            if (check_pair(knowledge, clue, (struct point){dx, dy})) {
                queue(knowledge, clue); /* its other pairs are still to be tried */
                return;
            }
        }
    }
}

static bool check_total(struct knowledge *knowledge)
{
    if (knowledge->unknown_left == 0 ||
        (knowledge->mines_left != 0 && knowledge->mines_left != knowledge->unknown_left)) {
        return false;
    }
    knowledge_tidy(knowledge);
    if (knowledge->clues.count > 0) {
        return false; /* a number is in doubt, so the total is wrong: the odds will say how */
    }
    const enum fact fact = knowledge->mines_left == 0 ? FACT_SAFE : FACT_MINE;
    for (int spot = 0; knowledge->unknown_left > 0; spot++) {
        if (knowledge_fact(knowledge, spot) == FACT_UNKNOWN) {
            knowledge_prove(knowledge, spot, fact);
        }
    }
    return true;
}

static int pop(struct spot_list *list)
{
    return list->spots[--list->count];
}

void knowledge_deduce(struct knowledge *knowledge, bool until_safe)
{
    while (knowledge->broken == NO_SPOT &&
           !(until_safe && knowledge_safe_spot(knowledge) != NO_SPOT)) {
        if (knowledge->unchecked.count > 0) {
            check_alone(knowledge, pop(&knowledge->unchecked));
        } else if (knowledge->unpaired.count > 0) {
            check_pairs(knowledge, pop(&knowledge->unpaired));
        } else if (!check_total(knowledge)) {
            return;
        }
    }
}

int knowledge_safe_spot(struct knowledge *knowledge)
{
    struct spot_list *safe = &knowledge->safe;
    for (; safe->count > 0; safe->count--) {
        if (knowledge_fact(knowledge, safe->spots[safe->count - 1]) == FACT_SAFE) {
            return safe->spots[safe->count - 1];
        }
    }
    return NO_SPOT;
}

void knowledge_tidy(struct knowledge *knowledge)
{
    struct spot_list *clues = &knowledge->clues;
    int kept = 0;
    for (int i = 0; i < clues->count; i++) {
        const int clue = clues->spots[i];
        if (knowledge->at[clue].unknowns > 0 || knowledge_missing(knowledge, clue) != 0) {
            clues->spots[kept++] = clue;
        }
    }
    clues->count = kept;
}
