#include "mines/solver/no_guess.h"

#include <assert.h>
#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "mines/rules/deal.h"
#include "mines/solver/dry_run.h"
#include "mines/solver/no_guess_repair.h"
#include "mines/solver/odds.h"

enum {
    OPENING_SIDE = 3,
    ORDINARY_PERCENT = 25,     /* of mines: above it, hardly a random board passes */
    REJECTION_STEPS = 5000000, /* some hundreds of expert boards, of which one in six passes */
    ODDS_STEPS = 200000,
    ENDGAME_CELLS = 24, /* with so few unknown, the odds are quicker than another pass */
    PASS_LIMIT = 200,   /* of repairs, before a fresh deal */
};

/* What the work costs, in steps. */
enum {
    STEPS_TO_OPEN = 32,
    STEPS_TO_REPAIR = 300,
    STEPS_PER_PASS = 300,
    STEPS_PER_CELL = 12, /* for each pass */
};

struct no_guess {
    struct dry_run dry_run;
    struct repair repair;
    struct odds odds;
    struct random random;
    int mines;
    enum search state;
    bool repairing;
    int passes; /* since the last deal */
    long steps;
};

bool no_guess_check(struct size size, int mines, struct error *error)
{
    const int opening = min_int(size.width, OPENING_SIDE) * min_int(size.height, OPENING_SIDE);
    const int most = grid_area(size) - opening;
    return mines <= most ||
           error_set(error,
                     _("a no-guess board needs room for an opening: %dx%d holds at most %d mines, "
                       "not %d"),
                     size.width, size.height, most, mines);
}

static void begin_pass(struct no_guess *search)
{
    dry_run_restart(&search->dry_run);
    search->steps += STEPS_PER_PASS + STEPS_PER_CELL * grid_area(search->dry_run.knowledge.size);
}

static void deal(struct no_guess *search)
{
    const struct size size = search->dry_run.knowledge.size;
    struct minemap map = deal_opening(size, search->mines, search->dry_run.start, &search->random);
    dry_run_load(&search->dry_run, &map);
    minemap_free(&map);
    search->passes = 0;
    search->repairing = search->steps > REJECTION_STEPS ||
                        search->mines * PERCENT > grid_area(size) * ORDINARY_PERCENT;
    begin_pass(search);
}

struct no_guess *no_guess_create(struct size size, int mines, struct point start,
                                 struct random random)
{
    struct no_guess *search = NEW(struct no_guess);
    search->random = random;
    search->mines = mines;
    dry_run_create(&search->dry_run, size, start);
    repair_create(&search->repair, &search->dry_run, mines, &search->random);
    odds_create(&search->odds, &search->dry_run.knowledge);
    deal(search);
    return search;
}

void no_guess_destroy(struct no_guess *search)
{
    if (search != NULL) {
        odds_free(&search->odds);
        repair_free(&search->repair);
        dry_run_free(&search->dry_run);
        free(search);
    }
}

/* Rejecting a board that only the odds can finish would favour easy boards. */
static bool prove_by_odds(struct no_guess *search)
{
    struct knowledge *knowledge = &search->dry_run.knowledge;
    if (search->repairing && knowledge->unknown_left > ENDGAME_CELLS) {
        return false;
    }
    knowledge_tidy(knowledge);
    const bool exact = odds_compute(&search->odds, knowledge, ODDS_STEPS) == ODDS_EXACT;
    search->steps += search->odds.steps + STEPS_TO_REPAIR;
    return exact && odds_conclude(&search->odds, knowledge) > 0;
}

static void end_pass(struct no_guess *search)
{
    if (dry_run_is_solved(&search->dry_run) && search->repair.count == 0) {
        search->state = SEARCH_FOUND;
    } else if (search->repairing && ++search->passes < PASS_LIMIT) {
        repair_end_pass(&search->repair);
        begin_pass(search);
    } else {
        search->repair.count = 0;
        deal(search);
    }
}

/* False if this pass can go no further. */
static bool make_move(struct no_guess *search)
{
    if (dry_run_is_solved(&search->dry_run)) {
        return false;
    }
    search->steps += STEPS_TO_OPEN;
    if (dry_run_open_next(&search->dry_run) || prove_by_odds(search)) {
        return true;
    }
    search->steps += STEPS_TO_REPAIR;
    return search->repairing && repair_number(&search->repair);
}

enum search no_guess_advance(struct no_guess *search, long steps)
{
    const long pause_at = search->steps + steps;
    while (search->state == SEARCH_RUNNING && search->steps < pause_at) {
        if (!make_move(search)) {
            end_pass(search);
        }
        if (search->state == SEARCH_RUNNING && search->steps >= NO_GUESS_STEP_LIMIT) {
            search->state = SEARCH_FAILED;
        }
    }
    return search->state;
}

int no_guess_percent(const struct no_guess *search)
{
    return min_int((int)(search->steps / (NO_GUESS_STEP_LIMIT / PERCENT)), PERCENT);
}

bool no_guess_result(const struct no_guess *search, struct minemap *map, struct error *error)
{
    assert(search->state != SEARCH_RUNNING);
    if (search->state == SEARCH_FAILED) {
        const struct size size = search->dry_run.knowledge.size;
        return error_set(
            error,
            _("found no no-guess board of %dx%d with %d mines; try fewer mines or a wider field"),
            size.width, size.height, search->mines);
    }
    *map = dry_run_map(&search->dry_run);
    return true;
}

bool no_guess_is_repairing(const struct no_guess *search)
{
    return search->repairing;
}
