#include "mines/rules/deal.h"

#include <assert.h>
#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "mines/rules/grid.h"
#include "mines/rules/rules.h"

static const struct choice dealings[] = {
    [DEALING_SAFE] = {"safe", N_("Safe start")},
    [DEALING_OPENING] = {"opening", N_("Opening start")},
    [DEALING_NO_GUESS] = {"no_guess", N_("No guessing")},
    {0},
};

const struct parameter dealing_parameter = {
    .key = "dealing", .type = PARAMETER_CHOICE, .choices = dealings};

enum dealing dealing_of(const struct header *header)
{
    return (enum dealing)header_get_value(header, &dealing_parameter);
}

/* The cells that get no mine, in rising order. */
struct spared {
    int cells[NEIGHBOUR_LIMIT + 1];
    int count;
};

static void spare(struct spared *spared, int cell)
{
    int place = spared->count++;
    for (; place > 0 && spared->cells[place - 1] > cell; place--) {
        spared->cells[place] = spared->cells[place - 1];
    }
    spared->cells[place] = cell;
}

/* Numbers the cells as if the spared ones were not there. */
static int skipping(const struct spared *spared, int place)
{
    for (int i = 0; i < spared->count; i++) {
        place += place >= spared->cells[i];
    }
    return place;
}

/* Floyd's sampling draws one number for each mine, however full the field is. */
static struct minemap scatter(struct size size, int mines, const struct spared *spared,
                              struct random *random)
{
    const int places = grid_area(size) - spared->count;
    assert(mines <= places);

    struct minemap map = minemap_empty(size);
    for (int newest = places - mines; newest < places; newest++) {
        const int cell = skipping(spared, random_below(random, newest + 1));
        minemap_lay(&map, map.mined[cell] ? skipping(spared, newest) : cell);
    }
    return map;
}

struct minemap deal_safe(struct size size, int mines, struct point safe, struct random *random)
{
    assert(grid_contains(size, safe));
    const struct spared spared = {{grid_cell(size, safe)}, 1};
    return scatter(size, mines, &spared, random);
}

struct minemap deal_opening(struct size size, int mines, struct point safe, struct random *random)
{
    assert(grid_contains(size, safe));
    struct spared spared = {{grid_cell(size, safe)}, 1};
    struct neighbours around = grid_neighbours(size, grid_cell(size, safe));
    while (around.count > grid_area(size) - 1 - mines) {
        const int given_up = random_below(random, around.count);
        around.cells[given_up] = around.cells[--around.count];
    }
    for (int i = 0; i < around.count; i++) {
        spare(&spared, around.cells[i]);
    }
    return scatter(size, mines, &spared, random);
}

struct minemap deal_by_rule(enum dealing rule, struct size size, int mines, struct point safe,
                            struct random *random)
{
    assert(rule != DEALING_NO_GUESS);
    return rule == DEALING_OPENING ? deal_opening(size, mines, safe, random)
                                   : deal_safe(size, mines, safe, random);
}

bool mines_first_click(const struct log *log, struct size size, struct point *at)
{
    bool *flagged = NEW_ARRAY(bool, (size_t)grid_area(size));
    bool found = false;
    for (size_t i = 0; i < log->count && !found; i++) {
        const struct move move = log->moves[i];
        *at = (struct point){move.x, move.y};
        if (move.kind == MINES_OPEN) {
            found = !flagged[grid_cell(size, *at)];
        } else if (move.kind >= MINES_FLAG && move.kind <= MINES_UNMARK) {
            flagged[grid_cell(size, *at)] = move.kind == MINES_FLAG;
        }
    }
    free(flagged);
    return found;
}
