#include "tetris/bot/route.h"

#include <stddef.h>

/* A box may stick out of the well by this much. */
enum {
    OVERHANG = 3
};

struct search {
    struct routes *routes;
    const struct well *well;
    enum rotation rotation;
    uint64_t seen[SPIN_COUNT][FACING_COUNT][WELL_WIDTH + OVERHANG]; /* a bit for each row */
};

static void visit(struct search *search, struct stop stop, struct kick kick)
{
    const struct piece piece = stop.piece;
    const bool rests = !well_fits(search->well, piece_shifted(piece, 0, -1));
    stop.spin = rests ? spin_detect(search->well, piece, kick) : SPIN_NONE;
    uint64_t *rows = &search->seen[stop.spin][piece.facing][piece.box.x + OVERHANG];
    const uint64_t row = UINT64_C(1) << (piece.box.y + OVERHANG);
    if ((*rows & row) == 0 && search->routes->count < ROUTE_STOP_LIMIT) {
        *rows |= row;
        stop.landing = rests ? piece : well_landing(search->well, piece);
        search->routes->stops[search->routes->count++] = stop;
    }
}

static void try_moves(struct search *search, int from)
{
    const struct stop here = search->routes->stops[from];
    struct stop next = {.from = from, .length = here.length + 1};
    for (next.move = TETRIS_CLOCKWISE; next.move <= TETRIS_COUNTERCLOCKWISE; next.move++) {
        next.piece = here.piece;
        const enum turn turn =
            next.move == TETRIS_CLOCKWISE ? TURN_CLOCKWISE : TURN_COUNTERCLOCKWISE;
        const struct kick kick = rotation_turn(search->rotation, search->well, &next.piece, turn);
        if (kick.turn != TURN_NONE && here.piece.kind != BLOCK_O) {
            visit(search, next, kick);
        }
    }
    for (next.move = TETRIS_LEFT; next.move <= TETRIS_RIGHT; next.move++) {
        next.piece = piece_shifted(here.piece, next.move == TETRIS_LEFT ? -1 : 1, 0);
        if (well_fits(search->well, next.piece)) {
            visit(search, next, (struct kick){0});
        }
    }
    if (here.landing.box.y < here.piece.box.y) {
        next.move = TETRIS_FLOOR;
        next.piece = here.landing;
        visit(search, next, (struct kick){0});
    }
}

void routes_search(struct routes *routes, const struct well *well, enum rotation rotation,
                   struct piece piece, struct kick kick)
{
    struct search search = {.routes = routes, .well = well, .rotation = rotation};
    routes->count = 0;
    visit(&search, (struct stop){.piece = piece}, kick);
    for (int i = 0; i < routes->count && routes->stops[i].length < ROUTE_LENGTH_LIMIT; i++) {
        try_moves(&search, i);
    }
}

const struct stop *routes_find(const struct routes *routes, struct piece target, enum spin spin)
{
    for (int i = 0; i < routes->count; i++) {
        const struct stop *stop = &routes->stops[i];
        if (stop->spin == spin && well_same_cells(stop->landing, target)) {
            return stop;
        }
    }
    return NULL;
}

const struct stop *routes_along(const struct routes *routes, const struct stop *stop, int length)
{
    while (stop->length > length) {
        stop = &routes->stops[stop->from];
    }
    return stop;
}
