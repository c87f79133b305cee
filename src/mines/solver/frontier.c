#include "mines/solver/frontier.h"

#include <stdlib.h>

#include "base/memory.h"

/* A cell or a number has been reached if `round` is the frontier's, so nothing needs clearing. */
struct use {
    unsigned round;
    uint8_t slot;
    int8_t room; /* a number's cells that are in no box yet */
};

struct slots {
    uint32_t used;
    int clues[SLOT_LIMIT];
};

void frontier_create(struct frontier *frontier, const struct knowledge *knowledge)
{
    *frontier = (struct frontier){
        .cells.spots = NEW_ARRAY(int, (size_t)grid_area(knowledge->size)),
        .uses = NEW_ARRAY(struct use, (size_t)knowledge_spot_count(knowledge)),
        .round = 1,
    };
}

void frontier_free(struct frontier *frontier)
{
    free(frontier->cells.spots);
    free(frontier->boxes);
    free(frontier->components);
    free(frontier->uses);
}

bool frontier_holds(const struct frontier *frontier, int spot)
{
    return frontier->uses[spot].round == frontier->round;
}

static void start_round(struct frontier *frontier)
{
    frontier->round++;
    frontier->cells.count = 0;
    frontier->box_count = 0;
    frontier->component_count = 0;
}

static void add_cell(struct frontier *frontier, int spot)
{
    frontier->uses[spot].round = frontier->round;
    frontier->cells.spots[frontier->cells.count++] = spot;
}

void frontier_list(struct frontier *frontier, const struct knowledge *knowledge)
{
    start_round(frontier);
    for (int i = 0; i < knowledge->clues.count; i++) {
        const int clue = knowledge->clues.spots[i];
        for (patch cells = knowledge->at[clue].unknown; cells != 0; cells &= cells - 1) {
            const int spot = patch_first(knowledge, clue, cells);
            if (!frontier_holds(frontier, spot)) {
                add_cell(frontier, spot);
            }
        }
    }
}

static bool take_slot(struct frontier *frontier, const struct knowledge *knowledge,
                      struct slots *slots, int clue)
{
    if (slots->used == UINT32_MAX) {
        return false;
    }
    const int slot = __builtin_ctz(~slots->used);
    slots->used |= UINT32_C(1) << slot;
    slots->clues[slot] = clue;
    frontier->uses[clue] =
        (struct use){frontier->round, (uint8_t)slot, knowledge->at[clue].unknowns};
    return true;
}

/* Makes a box of the last `size` cells, which touch the numbers of a patch around `clue`. */
static bool add_box(struct frontier *frontier, const struct knowledge *knowledge,
                    struct slots *slots, int clue, patch numbers, int size)
{
    RESERVE(struct box, frontier->boxes, frontier->box_capacity, frontier->box_count + 1);
    struct box *box = &frontier->boxes[frontier->box_count++];
    *box = (struct box){.first_cell = frontier->cells.count - size, .size = size, .clue = clue};
    uint32_t finished = 0;
    for (; numbers != 0; numbers &= numbers - 1) {
        const int number = patch_first(knowledge, clue, numbers);
        struct use *use = &frontier->uses[number];
        if (use->round != frontier->round && !take_slot(frontier, knowledge, slots, number)) {
            return false;
        }
        use->room = (int8_t)(use->room - size);
        box->touches[box->touch_count++] =
            (struct touch){use->slot, (int8_t)knowledge_missing(knowledge, number), use->room};
        finished |= (uint32_t)(use->room == 0) << use->slot;
    }
    slots->used &= ~finished;
    return true;
}

static patch numbers_around(const struct knowledge *knowledge, int spot)
{
    patch numbers = 0;
    for (int i = 0; i < NEIGHBOUR_LIMIT; i++) {
        const bool open = knowledge_fact(knowledge, spot + knowledge->steps[i]) == FACT_OPEN;
        numbers |= patch_bit(neighbour_offsets[i].x, neighbour_offsets[i].y) * open;
    }
    return numbers;
}

/* Puts the remaining cells of one number into boxes. */
static bool finish_clue(struct frontier *frontier, const struct knowledge *knowledge,
                        struct slots *slots, int clue)
{
    int spots[NEIGHBOUR_LIMIT];
    patch numbers[NEIGHBOUR_LIMIT];
    int count = 0;
    for (patch cells = knowledge->at[clue].unknown; cells != 0; cells &= cells - 1) {
        const int spot = patch_first(knowledge, clue, cells);
        if (!frontier_holds(frontier, spot)) {
            const struct point offset = patch_first_offset(cells);
            spots[count] = spot;
            numbers[count++] = patch_moved(numbers_around(knowledge, spot), offset.x, offset.y);
        }
    }
    for (int first = 0; first < count; first++) {
        int size = 0;
        for (int i = first; i < count; i++) {
            if (numbers[i] == numbers[first] && !frontier_holds(frontier, spots[i])) {
                add_cell(frontier, spots[i]);
                size++;
            }
        }
        if (size > 0 && !add_box(frontier, knowledge, slots, clue, numbers[first], size)) {
            return false;
        }
    }
    return true;
}

/* The half-done number that is nearest to done: finishing it takes the fewest new slots. */
static int next_clue(const struct frontier *frontier, const struct slots *slots)
{
    int best = NO_SPOT;
    for (uint32_t used = slots->used; used != 0; used &= used - 1) {
        const int clue = slots->clues[__builtin_ctz(used)];
        if (best == NO_SPOT || frontier->uses[clue].room < frontier->uses[best].room) {
            best = clue;
        }
    }
    return best;
}

static bool add_component(struct frontier *frontier, const struct knowledge *knowledge, int clue)
{
    const size_t first_box = frontier->box_count;
    struct slots slots = {0};
    for (; clue != NO_SPOT; clue = next_clue(frontier, &slots)) {
        if (!finish_clue(frontier, knowledge, &slots, clue)) {
            return false;
        }
    }
    RESERVE(struct component, frontier->components, frontier->component_capacity,
            frontier->component_count + 1);
    frontier->components[frontier->component_count++] =
        (struct component){first_box, frontier->box_count};
    return true;
}

bool frontier_arrange(struct frontier *frontier, const struct knowledge *knowledge)
{
    start_round(frontier);
    for (int i = 0; i < knowledge->clues.count; i++) {
        const int clue = knowledge->clues.spots[i];
        const bool fresh = knowledge->at[clue].unknowns > 0 && !frontier_holds(frontier, clue);
        if (fresh && !add_component(frontier, knowledge, clue)) {
            return false;
        }
    }
    return true;
}
