#include "mines/rules/staging.h"

#include "mines/rules/minefield.h"
#include "mines/rules/rules.h"
#include "mines/rules/setup.h"

bool staging_seat(struct seat *seat, const struct minemap *map, const struct sight *sight,
                  const struct header *lines, struct error *error)
{
    struct header header = header_copy(lines);
    mines_setup_write(&(struct mines_setup){map->size, map->mines, .map = *map}, &header);
    header_set(&header, HEADER_UNRANKED, UNRANKED_GIVEN);
    const bool started = seat_start(seat, &mines_rules, &header, error);
    header_free(&header);

    for (int cell = 0; started && cell < grid_area(sight->size); cell++) {
        const struct minefield *field = seat->state;
        const struct point at = grid_point(sight->size, cell);
        const enum tile tile = (enum tile)sight->tiles[cell];
        if (field->sight.tiles[cell] == TILE_COVERED &&
            (tile == TILE_FLAG || tile_is_number(tile))) {
            seat_play(seat, tile == TILE_FLAG ? MINES_FLAG : MINES_OPEN, at.x, at.y);
        }
    }
    seat_take_effects(seat);
    return started;
}

bool staging_includes(const struct log *log, size_t move)
{
    return log->moves[move].time == 0 && header_is_given(&log->header);
}
