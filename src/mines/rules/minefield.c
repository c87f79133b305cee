#include "mines/rules/minefield.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/digest.h"
#include "base/memory.h"

/* Open cells with no mine around them, whose neighbours have yet to be opened. */
struct pending {
    int *cells;
    size_t count;
    size_t capacity;
};

static enum tile tile_of(const struct minefield *field, int cell)
{
    return (enum tile)field->sight.tiles[cell];
}

static uint32_t tile_digest(int cell, enum tile tile)
{
    return digest_number(digest_byte(DIGEST_START, (uint8_t)tile), cell);
}

static void set_tile(struct minefield *field, int cell, enum tile tile)
{
    const enum tile before = tile_of(field, cell);
    field->flags += (tile == TILE_FLAG) - (before == TILE_FLAG);
    field->tile_sum += tile_digest(cell, tile) - tile_digest(cell, before);
    field->sight.tiles[cell] = (uint8_t)tile;
}

static void uncover(struct minefield *field, int cell, struct pending *pending)
{
    if (!tile_can_open(tile_of(field, cell))) {
        return;
    }
    if (field->map.mined[cell] && field->penalty > 0) {
        set_tile(field, cell, TILE_FLAG);
        field->frozen_until =
            (field->frozen_until > field->time ? field->frozen_until : field->time) +
            field->penalty;
        return;
    }
    if (field->map.mined[cell]) {
        set_tile(field, cell, TILE_EXPLODED);
        field->phase = PHASE_LOST;
        return;
    }
    set_tile(field, cell, (enum tile)minemap_number(&field->map, cell));
    field->safe_left--;
    if (tile_of(field, cell) == TILE_EMPTY) {
        RESERVE(int, pending->cells, pending->capacity, pending->count + 1);
        pending->cells[pending->count++] = cell;
    }
}

/* Opens each of `cells` and any opening that it belongs to, then sees how the game stands. */
static unsigned open_cells(struct minefield *field, const int *cells, int count)
{
    const int safe_before = field->safe_left;
    struct pending pending = {0};
    for (int i = 0; i < count; i++) {
        uncover(field, cells[i], &pending);
    }
    while (pending.count > 0) {
        const int cell = pending.cells[--pending.count];
        const struct neighbours around = grid_neighbours(field->sight.size, cell);
        for (int i = 0; i < around.count; i++) {
            uncover(field, around.cells[i], &pending);
        }
    }
    free(pending.cells);

    if (field->phase == PHASE_LOST) {
        return EFFECT_EXPLOSION | EFFECT_LOSS;
    }
    if (field->frozen_until > field->time) {
        return EFFECT_EXPLOSION;
    }
    if (field->safe_left == 0) {
        field->phase = PHASE_WON;
        return EFFECT_PLACE | EFFECT_WIN;
    }
    return field->safe_left < safe_before ? EFFECT_PLACE : 0;
}

struct minefield *minefield_create(const struct mines_setup *setup)
{
    const size_t area = (size_t)grid_area(setup->size);
    struct minefield *field = NEW(struct minefield);
    *field = (struct minefield){
        .map = minemap_copy(&setup->map),
        .sight = {setup->size, setup->mines, NEW_ARRAY(uint8_t, area)},
        .phase = PHASE_READY,
        .penalty = setup->penalty,
        .safe_left = grid_area(setup->size) - setup->mines,
    };
    memset(field->sight.tiles, TILE_COVERED, area);
    if (setup->has_start) {
        const int cell = grid_cell(setup->size, setup->start);
        open_cells(field, &cell, 1);
    }
    return field;
}

struct minefield *minefield_copy(const struct minefield *field)
{
    const size_t area = (size_t)grid_area(field->sight.size);
    struct minefield *copy = COPY_ARRAY(struct minefield, field, 1);
    copy->map = minemap_copy(&field->map);
    copy->sight.tiles = COPY_ARRAY(uint8_t, field->sight.tiles, area);
    return copy;
}

void minefield_destroy(struct minefield *field)
{
    minemap_free(&field->map);
    free(field->sight.tiles);
    free(field);
}

bool minefield_is_dealt(const struct minefield *field)
{
    return field->map.mined != NULL;
}

int minefield_mines_left(const struct minefield *field)
{
    return field->phase == PHASE_WON ? 0 : field->sight.mines - field->flags;
}

enum tile minefield_shown(const struct minefield *field, struct point at)
{
    const enum tile tile = sight_tile(&field->sight, at);
    if (!phase_is_over(field->phase)) {
        return tile;
    }
    if (!field->map.mined[grid_cell(field->sight.size, at)]) {
        return tile == TILE_FLAG ? TILE_WRONG_FLAG : tile;
    }
    if (field->phase == PHASE_WON) {
        return TILE_FLAG;
    }
    return tile_can_open(tile) ? TILE_MINE : tile;
}

unsigned minefield_open(struct minefield *field, struct point at)
{
    assert(minefield_is_dealt(field) && !phase_is_over(field->phase));
    field->clicks.opens++;
    field->phase = PHASE_RUNNING;
    const int cell = grid_cell(field->sight.size, at);
    return open_cells(field, &cell, 1);
}

unsigned minefield_chord(struct minefield *field, struct point at)
{
    assert(minefield_is_dealt(field) && !phase_is_over(field->phase));
    field->clicks.chords++;
    field->phase = PHASE_RUNNING;
    const int cell = grid_cell(field->sight.size, at);
    const struct neighbours around = grid_neighbours(field->sight.size, cell);
    int flags = 0;
    for (int i = 0; i < around.count; i++) {
        flags += tile_of(field, around.cells[i]) == TILE_FLAG;
    }
    const enum tile tile = tile_of(field, cell);
    if (!tile_is_number(tile) || (int)tile != flags) {
        return 0;
    }
    return open_cells(field, around.cells, around.count);
}

unsigned minefield_mark(struct minefield *field, struct point at, enum tile mark)
{
    assert((mark == TILE_FLAG || tile_can_open(mark)) && !phase_is_over(field->phase));
    field->clicks.marks++;
    const enum tile tile = sight_tile(&field->sight, at);
    if (tile_is_number(tile) || tile == mark) {
        return 0;
    }
    set_tile(field, grid_cell(field->sight.size, at), mark);
    return EFFECT_STEP;
}
