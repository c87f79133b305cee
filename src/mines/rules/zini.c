#include "mines/rules/zini.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "mines/rules/grid.h"
#include "mines/rules/three_bv.h"

enum {
    NO_CELL = -1,
    GAIN_LIMIT = NEIGHBOUR_LIMIT + 1,
    OPEN_AND_CHORD = 2, /* clicks */
    MINE_GAIN = -1,     /* for good, so that a mine is never chosen */
};

struct player {
    const bool *mined;
    struct three_bv units;
    /* By cell: the units that a chord there would solve, less the clicks that it would take. */
    int8_t *gains;
    int gain_counts[GAIN_LIMIT]; /* how many cells have each gain from 0 up */
    bool *done;                  /* by cell: it is open, or a flagged mine */
    int first_unsolved;          /* no cell before it belongs to an unsolved unit */
    int units_left;
    int clicks;
};

static void change_gain(struct player *player, int cell, int change)
{
    if (player->mined[cell]) {
        return;
    }
    int8_t *gain = &player->gains[cell];
    if (*gain >= 0) {
        player->gain_counts[*gain]--;
    }
    *gain = (int8_t)(*gain + change);
    if (*gain >= 0) {
        player->gain_counts[*gain]++;
    }
}

static void change_gains(struct player *player, struct cell_span span, int change)
{
    for (int i = 0; i < span.count; i++) {
        change_gain(player, span.cells[i], change);
    }
}

static void weigh_cells(struct player *player)
{
    const struct three_bv *units = &player->units;
    for (int cell = 0; cell < grid_area(units->size); cell++) {
        const int cost = units->numbers[cell] + OPEN_AND_CHORD;
        player->gains[cell] = (int8_t)(player->mined[cell] ? MINE_GAIN : -cost);
    }
    for (int unit = 0; unit < units->unit_count; unit++) {
        change_gains(player, three_bv_reach(units, unit), 1);
    }
}

static void uncover(struct player *player, int cell)
{
    if (!player->done[cell]) {
        player->done[cell] = true;
        change_gain(player, cell, 1);
    }
}

static void open_cell(struct player *player, int cell)
{
    const int unit = player->units.units[cell];
    if (unit != NO_UNIT && !player->done[cell]) {
        change_gains(player, three_bv_reach(&player->units, unit), -1);
        const struct cell_span opened = three_bv_opened_by(&player->units, unit);
        for (int i = 0; i < opened.count; i++) {
            uncover(player, opened.cells[i]);
        }
        player->units_left--;
    }
    uncover(player, cell);
}

static void click(struct player *player, int cell)
{
    if (!player->done[cell]) {
        open_cell(player, cell);
        player->clicks++;
    }
}

static void flag(struct player *player, int cell)
{
    if (!player->done[cell]) {
        const struct neighbours around = grid_neighbours(player->units.size, cell);
        change_gains(player, (struct cell_span){around.cells, around.count}, 1);
        player->done[cell] = true;
        player->clicks++;
    }
}

static void chord(struct player *player, int cell)
{
    const struct neighbours around = grid_neighbours(player->units.size, cell);
    click(player, cell);
    for (int i = 0; i < around.count; i++) {
        if (player->mined[around.cells[i]]) {
            flag(player, around.cells[i]);
        } else {
            open_cell(player, around.cells[i]);
        }
    }
    player->clicks++;
}

/* The first cell with the best gain, or NO_CELL if every chord would waste clicks. */
static int find_chord(const struct player *player)
{
    for (int gain = GAIN_LIMIT - 1; gain >= 0; gain--) {
        if (player->gain_counts[gain] > 0) {
            const int8_t *found =
                memchr(player->gains, gain, (size_t)grid_area(player->units.size));
            return (int)(found - player->gains);
        }
    }
    return NO_CELL;
}

static int find_unsolved(struct player *player)
{
    while (player->done[player->first_unsolved] ||
           player->units.units[player->first_unsolved] == NO_UNIT) {
        player->first_unsolved++;
    }
    return player->first_unsolved;
}

/* The reading order of the result is the order by columns of `map`. */
static struct minemap transpose(const struct minemap *map)
{
    struct minemap turned = minemap_empty((struct size){map->size.height, map->size.width});
    for (int cell = 0; cell < grid_area(map->size); cell++) {
        if (map->mined[cell]) {
            const struct point at = grid_point(map->size, cell);
            minemap_lay(&turned, grid_cell(turned.size, (struct point){at.y, at.x}));
        }
    }
    return turned;
}

int zini_count(const struct minemap *map)
{
    struct minemap turned = transpose(map);
    struct player player = {
        .mined = turned.mined,
        .units = three_bv_make(&turned),
        .gains = NEW_ARRAY(int8_t, (size_t)grid_area(map->size)),
        .done = NEW_ARRAY(bool, (size_t)grid_area(map->size)),
    };
    player.units_left = player.units.unit_count;
    weigh_cells(&player);
    while (player.units_left > 0) {
        const int cell = find_chord(&player);
        if (cell != NO_CELL) {
            chord(&player, cell);
        } else {
            click(&player, find_unsolved(&player));
        }
    }
    free(player.done);
    free(player.gains);
    three_bv_free(&player.units);
    minemap_free(&turned);
    return player.clicks;
}
