#include "mines/solver/dry_run.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void dry_run_create(struct dry_run *dry_run, struct size size, struct point start)
{
    *dry_run = (struct dry_run){.start = start};
    knowledge_create(&dry_run->knowledge, size, 0);
    const size_t spots = (size_t)knowledge_spot_count(&dry_run->knowledge);
    dry_run->mined = NEW_ARRAY(bool, spots);
    dry_run->numbers = NEW_ARRAY(int8_t, spots);
}

void dry_run_free(struct dry_run *dry_run)
{
    knowledge_free(&dry_run->knowledge);
    free(dry_run->mined);
    free(dry_run->numbers);
}

void dry_run_flip(struct dry_run *dry_run, int spot)
{
    const int change = dry_run->mined[spot] ? -1 : 1;
    dry_run->mined[spot] = !dry_run->mined[spot];
    dry_run->mines += change;
    for (int i = 0; i < NEIGHBOUR_LIMIT; i++) {
        int8_t *number = &dry_run->numbers[spot + dry_run->knowledge.steps[i]];
        *number = (int8_t)(*number + change);
    }
}

void dry_run_load(struct dry_run *dry_run, const struct minemap *map)
{
    const size_t spots = (size_t)knowledge_spot_count(&dry_run->knowledge);
    memset(dry_run->mined, 0, spots * sizeof *dry_run->mined);
    memset(dry_run->numbers, 0, spots * sizeof *dry_run->numbers);
    dry_run->mines = 0;
    for (struct point at = {0, 0}; at.y < map->size.height; at.y++) {
        for (at.x = 0; at.x < map->size.width; at.x++) {
            if (map->mined[grid_cell(map->size, at)]) {
                dry_run_flip(dry_run, knowledge_spot(&dry_run->knowledge, at));
            }
        }
    }
}

struct minemap dry_run_map(const struct dry_run *dry_run)
{
    struct minemap map = minemap_empty(dry_run->knowledge.size);
    for (int cell = 0; cell < grid_area(map.size); cell++) {
        if (dry_run->mined[knowledge_spot(&dry_run->knowledge, grid_point(map.size, cell))]) {
            minemap_lay(&map, cell);
        }
    }
    return map;
}

static void open_spot(struct dry_run *dry_run, int spot)
{
    assert(!dry_run->mined[spot]);
    knowledge_open(&dry_run->knowledge, spot, dry_run->numbers[spot]);
    dry_run->opened++;
}

void dry_run_restart(struct dry_run *dry_run)
{
    knowledge_reset(&dry_run->knowledge, dry_run->mines);
    dry_run->opened = 0;
    open_spot(dry_run, knowledge_spot(&dry_run->knowledge, dry_run->start));
}

bool dry_run_open_next(struct dry_run *dry_run)
{
    knowledge_deduce(&dry_run->knowledge, true);
    const int spot = knowledge_safe_spot(&dry_run->knowledge);
    if (spot != NO_SPOT) {
        open_spot(dry_run, spot);
    }
    return spot != NO_SPOT;
}

bool dry_run_is_solved(const struct dry_run *dry_run)
{
    return dry_run->opened + dry_run->mines == grid_area(dry_run->knowledge.size);
}
