#include "mines/solver/no_guess_trial.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void trial_create(struct trial *trial, struct size size, struct point start)
{
    *trial = (struct trial){.start = start};
    knowledge_create(&trial->knowledge, size, 0);
    const size_t spots = (size_t)knowledge_spot_count(&trial->knowledge);
    trial->mined = NEW_ARRAY(bool, spots);
    trial->numbers = NEW_ARRAY(int8_t, spots);
}

void trial_free(struct trial *trial)
{
    knowledge_free(&trial->knowledge);
    free(trial->mined);
    free(trial->numbers);
}

void trial_flip(struct trial *trial, int spot)
{
    const int change = trial->mined[spot] ? -1 : 1;
    trial->mined[spot] = !trial->mined[spot];
    trial->mines += change;
    for (int i = 0; i < NEIGHBOUR_LIMIT; i++) {
        int8_t *number = &trial->numbers[spot + trial->knowledge.steps[i]];
        *number = (int8_t)(*number + change);
    }
}

void trial_load(struct trial *trial, const struct minemap *map)
{
    const size_t spots = (size_t)knowledge_spot_count(&trial->knowledge);
    memset(trial->mined, 0, spots * sizeof *trial->mined);
    memset(trial->numbers, 0, spots * sizeof *trial->numbers);
    trial->mines = 0;
    for (struct point at = {0, 0}; at.y < map->size.height; at.y++) {
        for (at.x = 0; at.x < map->size.width; at.x++) {
            if (map->mined[grid_cell(map->size, at)]) {
                trial_flip(trial, knowledge_spot(&trial->knowledge, at));
            }
        }
    }
}

struct minemap trial_map(const struct trial *trial)
{
    struct minemap map = minemap_empty(trial->knowledge.size);
    for (int cell = 0; cell < grid_area(map.size); cell++) {
        if (trial->mined[knowledge_spot(&trial->knowledge, grid_point(map.size, cell))]) {
            minemap_lay(&map, cell);
        }
    }
    return map;
}

static void open_spot(struct trial *trial, int spot)
{
    assert(!trial->mined[spot]);
    knowledge_open(&trial->knowledge, spot, trial->numbers[spot]);
    trial->opened++;
}

void trial_restart(struct trial *trial)
{
    knowledge_reset(&trial->knowledge, trial->mines);
    trial->opened = 0;
    open_spot(trial, knowledge_spot(&trial->knowledge, trial->start));
}

bool trial_open_next(struct trial *trial)
{
    knowledge_deduce(&trial->knowledge, true);
    const int spot = knowledge_safe_spot(&trial->knowledge);
    if (spot != NO_SPOT) {
        open_spot(trial, spot);
    }
    return spot != NO_SPOT;
}

bool trial_is_solved(const struct trial *trial)
{
    return trial->opened + trial->mines == grid_area(trial->knowledge.size);
}
