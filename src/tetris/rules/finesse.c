#include "tetris/rules/finesse.h"

#include <assert.h>

enum {
    BOX_OVERHANG = 2, /* how far a box can stick out to the left of the well */
    BOX_COLUMNS = BOX_OVERHANG + WELL_WIDTH,
};

struct route {
    struct piece piece;
    struct finesse_keys keys;
};

/* A breadth-first search. Height does not matter, so a facing and a column name a position. */
struct search {
    struct route routes[FACING_COUNT * BOX_COLUMNS];
    int count;
    bool seen[FACING_COUNT][BOX_COLUMNS];
};

static const struct well empty_well;

static struct piece press(enum rotation rotation, struct piece piece, enum finesse_key key)
{
    const struct rect bounds = piece_bounds(piece);
    const int left_room = bounds.x;
    const int right_room = WELL_WIDTH - bounds.x - bounds.width;
    switch (key) {
    case FINESSE_LEFT:
        return piece_shifted(piece, left_room > 0 ? -1 : 0, 0);
    case FINESSE_RIGHT:
        return piece_shifted(piece, right_room > 0 ? +1 : 0, 0);
    case FINESSE_LEFT_WALL:
        return piece_shifted(piece, -left_room, 0);
    case FINESSE_RIGHT_WALL:
        return piece_shifted(piece, right_room, 0);
    default:
        rotation_turn(rotation, &empty_well, &piece,
                      key == FINESSE_CLOCKWISE ? TURN_CLOCKWISE : TURN_COUNTERCLOCKWISE);
        return piece;
    }
}

static void visit(struct search *search, struct route route)
{
    bool *seen = &search->seen[route.piece.facing][route.piece.box.x + BOX_OVERHANG];
    if (!*seen) {
        *seen = true;
        search->routes[search->count++] = route;
    }
}

static void extend(struct search *search, enum rotation rotation, struct route route)
{
    for (int key = 0; key < FINESSE_KEY_COUNT && route.keys.count < FINESSE_LONGEST; key++) {
        struct route longer = {press(rotation, route.piece, (enum finesse_key)key), route.keys};
        longer.keys.at[longer.keys.count++] = (enum finesse_key)key;
        visit(search, longer);
    }
}

struct finesse_keys finesse_shortest(enum rotation rotation, struct piece target)
{
    const uint64_t wanted = well_footprint(target);
    struct search search = {0};
    visit(&search, (struct route){.piece = well_entry(target.kind)});
    int next = 0;
    while (well_footprint(search.routes[next].piece) != wanted) {
        extend(&search, rotation, search.routes[next]);
        next++;
        assert(next < search.count);
    }
    return search.routes[next].keys;
}

bool finesse_applies(const struct well *well, struct piece piece)
{
    const int depth = WELL_DEPTH - piece_bounds(piece).y;
    for (int rise = 1; rise <= depth; rise++) {
        if (!well_fits(well, piece_shifted(piece, 0, rise))) {
            return false;
        }
    }
    return true;
}
