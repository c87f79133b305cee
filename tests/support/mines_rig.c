#include "support/mines_rig.h"

#include "mines/field.h"
#include "mines/front.h"
#include "mines/game.h"
#include "mines/rules/rules.h"
#include "support/mines_picture.h"

struct rig *mines_rig_open(const char *arguments)
{
    return rig_open(&mines_game, arguments, NULL);
}

struct mines_layout mines_rig_layout(const struct rig *rig)
{
    const struct mines_front *front = rig->app.front;
    const struct scene scene = session_scene(rig->session);
    return mines_layout(&scene, &front->cursor);
}

struct rect mines_rig_tile(const struct rig *rig, int x, int y)
{
    const struct mines_layout layout = mines_rig_layout(rig);
    return mines_layout_tile(&layout, (struct point){x, y});
}

void mines_rig_mouse(struct rig *rig, enum gesture gesture, enum button button, int x, int y)
{
    const struct rect tile = mines_rig_tile(rig, x, y);
    rig_mouse(rig, gesture, button, (struct point){tile.x + tile.width - 1, tile.y});
}

void mines_rig_click(struct rig *rig, enum button button, int x, int y)
{
    mines_rig_mouse(rig, GESTURE_PRESS, button, x, y);
    mines_rig_mouse(rig, GESTURE_RELEASE, button, x, y);
}

void mines_rig_expect(const struct rig *rig, const char *picture)
{
    mines_picture_expect(rig->seat, picture);
}

void mines_rig_win(struct rig *rig)
{
    mines_seat_win(rig->seat);
    rig_settle(rig);
}

void mines_seat_win(struct seat *seat)
{
    const struct minemap *map = &own_field(seat)->map;
    for (int cell = 0; cell < grid_area(map->size); cell++) {
        const struct point at = grid_point(map->size, cell);
        if (!map->mined[cell]) {
            seat_play(seat, MINES_OPEN, at.x, at.y);
        }
    }
}

void mines_rig_lose(struct rig *rig)
{
    const struct minemap *map = &own_field(rig->seat)->map;
    for (int cell = 0; cell < grid_area(map->size) && stage_of(rig->seat) != STAGE_OVER; cell++) {
        const struct point at = grid_point(map->size, cell);
        if (map->mined[cell]) {
            seat_play(rig->seat, MINES_OPEN, at.x, at.y);
        }
    }
    rig_settle(rig);
}
