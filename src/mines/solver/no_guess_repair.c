#include "mines/solver/no_guess_repair.h"

#include <stdlib.h>

#include "base/memory.h"

enum {
    /* With fewer numbers to go on from, more mines might wall the solver in. */
    NARROW_FRONTIER = 24,
    CANDIDATES = 8, /* numbers to choose from for one repair */
};

typedef bool spot_test(const struct dry_run *dry_run, int spot);

void repair_create(struct repair *repair, struct dry_run *dry_run, int mines, struct random *random)
{
    const size_t area = (size_t)grid_area(dry_run->knowledge.size);
    *repair = (struct repair){
        .dry_run = dry_run,
        .random = random,
        .mines = mines,
        .hidden_mines.spots = NEW_ARRAY(int, area),
        .hidden_gaps.spots = NEW_ARRAY(int, area),
        .scratch.spots = NEW_ARRAY(int, area),
    };
}

void repair_free(struct repair *repair)
{
    free(repair->hidden_mines.spots);
    free(repair->hidden_gaps.spots);
    free(repair->scratch.spots);
}

static bool touches_number(const struct knowledge *knowledge, int spot)
{
    for (int i = 0; i < NEIGHBOUR_LIMIT; i++) {
        if (knowledge_fact(knowledge, spot + knowledge->steps[i]) == FACT_OPEN) {
            return true;
        }
    }
    return false;
}

static bool is_hidden(const struct dry_run *dry_run, int spot)
{
    return knowledge_fact(&dry_run->knowledge, spot) == FACT_UNKNOWN &&
           !touches_number(&dry_run->knowledge, spot);
}

static bool is_mine(const struct dry_run *dry_run, int spot)
{
    return dry_run->mined[spot];
}

static bool is_hidden_mine(const struct dry_run *dry_run, int spot)
{
    return dry_run->mined[spot] && is_hidden(dry_run, spot);
}

static bool is_hidden_gap(const struct dry_run *dry_run, int spot)
{
    return !dry_run->mined[spot] && is_hidden(dry_run, spot);
}

static bool is_shown_mine(const struct dry_run *dry_run, int spot)
{
    return dry_run->mined[spot] && touches_number(&dry_run->knowledge, spot);
}

static bool is_wall(const struct dry_run *dry_run, int spot)
{
    return dry_run->knowledge.at[spot].unknowns > 0 && is_shown_mine(dry_run, spot);
}

static bool can_take_mine(const struct dry_run *dry_run, int spot)
{
    if (dry_run->mined[spot]) {
        return false;
    }
    const struct point at = knowledge_point(&dry_run->knowledge, spot);
    return abs(at.x - dry_run->start.x) > 1 || abs(at.y - dry_run->start.y) > 1;
}

static void collect(const struct dry_run *dry_run, spot_test *test, struct spot_list *list)
{
    const struct knowledge *knowledge = &dry_run->knowledge;
    list->count = 0;
    for (struct point at = {0, 0}; at.y < knowledge->size.height; at.y++) {
        for (at.x = 0; at.x < knowledge->size.width; at.x++) {
            if (test(dry_run, knowledge_spot(knowledge, at))) {
                list->spots[list->count++] = knowledge_spot(knowledge, at);
            }
        }
    }
}

/* Removes a random spot from a list that has some. */
static int draw(struct spot_list *list, struct random *random)
{
    const int place = random_below(random, list->count);
    const int spot = list->spots[place];
    list->spots[place] = list->spots[--list->count];
    return spot;
}

/* Flips an unknown cell, and keeps what the solver sees true. */
static void flip_in_play(struct dry_run *dry_run, int spot)
{
    struct knowledge *knowledge = &dry_run->knowledge;
    dry_run_flip(dry_run, spot);
    knowledge->mines = dry_run->mines;
    knowledge->mines_left += dry_run->mined[spot] ? 1 : -1;
    for (int i = 0; i < NEIGHBOUR_LIMIT; i++) {
        const int near = spot + knowledge->steps[i];
        if (knowledge_fact(knowledge, near) == FACT_OPEN) {
            knowledge->at[near].number = dry_run->numbers[near];
        }
    }
}

/* Restores the count of mines as far as it can be done where no number shows it. */
static void balance_out_of_sight(struct repair *repair)
{
    struct dry_run *dry_run = repair->dry_run;
    const bool surplus = dry_run->mines > repair->mines;
    struct spot_list *from = surplus ? &repair->hidden_mines : &repair->hidden_gaps;
    struct spot_list *to = surplus ? &repair->hidden_gaps : &repair->hidden_mines;
    while (dry_run->mines != repair->mines && from->count > 0) {
        const int spot = draw(from, repair->random);
        if (is_hidden(dry_run, spot)) {
            flip_in_play(dry_run, spot);
            to->spots[to->count++] = spot;
        }
    }
}

/* A random number with an unknown neighbour, or NO_SPOT. */
static int random_number(struct knowledge *knowledge, struct random *random)
{
    while (knowledge->clues.count > 0) {
        const int spot = knowledge->clues.spots[random_below(random, knowledge->clues.count)];
        if (knowledge->at[spot].unknowns > 0) {
            return spot;
        }
        knowledge_tidy(knowledge);
    }
    return NO_SPOT;
}

/* Whichever leaves the count of mines nearer to what it should be. */
static bool should_fill(const struct repair *repair, int number)
{
    const struct knowledge *knowledge = &repair->dry_run->knowledge;
    const int mines = knowledge_missing(knowledge, number);
    const int gaps = knowledge->at[number].unknowns - mines;
    if (repair->hidden_gaps.count >= mines && knowledge->clues.count < NARROW_FRONTIER) {
        return false;
    }
    const int surplus = repair->dry_run->mines - repair->mines;
    return abs(surplus + gaps) < abs(surplus - mines);
}

static int flips_needed(const struct repair *repair, int number)
{
    const struct knowledge *knowledge = &repair->dry_run->knowledge;
    const int mines = knowledge_missing(knowledge, number);
    return should_fill(repair, number) ? knowledge->at[number].unknowns - mines : mines;
}

/* The fewer mines move, the more the board is like a random one. */
static int choose_number(const struct repair *repair)
{
    struct knowledge *knowledge = &repair->dry_run->knowledge;
    int best = random_number(knowledge, repair->random);
    for (int i = 1; best != NO_SPOT && i < CANDIDATES; i++) {
        const int other = random_number(knowledge, repair->random);
        if (flips_needed(repair, other) < flips_needed(repair, best)) {
            best = other;
        }
    }
    return best;
}

bool repair_number(struct repair *repair)
{
    struct dry_run *dry_run = repair->dry_run;
    struct knowledge *knowledge = &dry_run->knowledge;
    const int number = choose_number(repair);
    if (number == NO_SPOT) {
        return false;
    }
    if (repair->count++ == 0) {
        collect(dry_run, is_hidden_mine, &repair->hidden_mines);
        collect(dry_run, is_hidden_gap, &repair->hidden_gaps);
    }
    const bool fill = should_fill(repair, number);
    for (patch cells = knowledge->at[number].unknown; cells != 0; cells &= cells - 1) {
        const int spot = patch_first(knowledge, number, cells);
        if (dry_run->mined[spot] != fill) {
            flip_in_play(dry_run, spot);
        }
        knowledge_prove(knowledge, spot, fill ? FACT_MINE : FACT_SAFE);
    }
    balance_out_of_sight(repair);
    return true;
}

/* Moves mines from the walls to the safe cells behind them. */
static void breach_walls(struct repair *repair)
{
    collect(repair->dry_run, is_hidden_gap, &repair->hidden_gaps);
    collect(repair->dry_run, is_wall, &repair->scratch);
    for (int left = (repair->scratch.count + 1) / 2; left > 0 && repair->hidden_gaps.count > 0;
         left--) {
        dry_run_flip(repair->dry_run, draw(&repair->scratch, repair->random));
        dry_run_flip(repair->dry_run, draw(&repair->hidden_gaps, repair->random));
    }
}

static void balance_among(struct repair *repair, spot_test *test)
{
    collect(repair->dry_run, test, &repair->scratch);
    while (repair->dry_run->mines != repair->mines && repair->scratch.count > 0) {
        dry_run_flip(repair->dry_run, draw(&repair->scratch, repair->random));
    }
}

void repair_end_pass(struct repair *repair)
{
    const struct dry_run *dry_run = repair->dry_run;
    if (!dry_run_is_solved(dry_run)) {
        breach_walls(repair);
    }
    /* A gap among mines that no number touches would be walled in. */
    if (dry_run->mines > repair->mines) {
        balance_among(repair, is_shown_mine);
    }
    if (dry_run->mines != repair->mines) {
        balance_among(repair, dry_run->mines > repair->mines ? is_mine : can_take_mine);
    }
    repair->count = 0;
}
