#include "mines/solver/rehearsal.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void rehearsal_create(struct rehearsal *rehearsal, struct size size, struct point start)
{
    *rehearsal = (struct rehearsal){.start = start};
    knowledge_create(&rehearsal->knowledge, size, 0);
    const size_t spots = (size_t)knowledge_spot_count(&rehearsal->knowledge);
    rehearsal->mined = NEW_ARRAY(bool, spots);
    rehearsal->numbers = NEW_ARRAY(int8_t, spots);
}

void rehearsal_free(struct rehearsal *rehearsal)
{
    knowledge_free(&rehearsal->knowledge);
    free(rehearsal->mined);
    free(rehearsal->numbers);
}

void rehearsal_flip(struct rehearsal *rehearsal, int spot)
{
    const int change = rehearsal->mined[spot] ? -1 : 1;
    rehearsal->mined[spot] = !rehearsal->mined[spot];
    rehearsal->mines += change;
    for (int i = 0; i < NEIGHBOUR_LIMIT; i++) {
        int8_t *number = &rehearsal->numbers[spot + rehearsal->knowledge.steps[i]];
        *number = (int8_t)(*number + change);
    }
}

void rehearsal_load(struct rehearsal *rehearsal, const struct minemap *map)
{
    const size_t spots = (size_t)knowledge_spot_count(&rehearsal->knowledge);
    memset(rehearsal->mined, 0, spots * sizeof *rehearsal->mined);
    memset(rehearsal->numbers, 0, spots * sizeof *rehearsal->numbers);
    rehearsal->mines = 0;
    for (struct point at = {0, 0}; at.y < map->size.height; at.y++) {
        for (at.x = 0; at.x < map->size.width; at.x++) {
            if (map->mined[grid_cell(map->size, at)]) {
                rehearsal_flip(rehearsal, knowledge_spot(&rehearsal->knowledge, at));
            }
        }
    }
}

struct minemap rehearsal_map(const struct rehearsal *rehearsal)
{
    struct minemap map = minemap_empty(rehearsal->knowledge.size);
    for (int cell = 0; cell < grid_area(map.size); cell++) {
        if (rehearsal->mined[knowledge_spot(&rehearsal->knowledge, grid_point(map.size, cell))]) {
            minemap_lay(&map, cell);
        }
    }
    return map;
}

static void open_spot(struct rehearsal *rehearsal, int spot)
{
    assert(!rehearsal->mined[spot]);
    knowledge_open(&rehearsal->knowledge, spot, rehearsal->numbers[spot]);
    rehearsal->opened++;
}

void rehearsal_restart(struct rehearsal *rehearsal)
{
    knowledge_reset(&rehearsal->knowledge, rehearsal->mines);
    rehearsal->opened = 0;
    open_spot(rehearsal, knowledge_spot(&rehearsal->knowledge, rehearsal->start));
}

bool rehearsal_open_next(struct rehearsal *rehearsal)
{
    knowledge_deduce(&rehearsal->knowledge, true);
    const int spot = knowledge_safe_spot(&rehearsal->knowledge);
    if (spot != NO_SPOT) {
        open_spot(rehearsal, spot);
    }
    return spot != NO_SPOT;
}

bool rehearsal_is_solved(const struct rehearsal *rehearsal)
{
    return rehearsal->opened + rehearsal->mines == grid_area(rehearsal->knowledge.size);
}
