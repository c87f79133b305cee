#include "support/mines_stage.h"

#include "mines/game.h"
#include "mines/layout.h"
#include "support/mines_picture.h"

struct stage *mines_stage_open(const char *arguments)
{
    return stage_open(&mines_game, arguments, NULL);
}

struct rect mines_stage_tile(const struct stage *stage, int x, int y)
{
    const struct mines_layout layout = mines_layout(&stage->app, app_area(&stage->app));
    return mines_layout_tile(&layout, (struct point){x, y});
}

void mines_stage_mouse(struct stage *stage, enum gesture gesture, enum button button, int x, int y)
{
    const struct rect tile = mines_stage_tile(stage, x, y);
    stage_mouse(stage, gesture, button, (struct point){tile.x + tile.width - 1, tile.y});
}

void mines_stage_click(struct stage *stage, enum button button, int x, int y)
{
    mines_stage_mouse(stage, GESTURE_PRESS, button, x, y);
    mines_stage_mouse(stage, GESTURE_RELEASE, button, x, y);
}

void mines_stage_expect(const struct stage *stage, const char *picture)
{
    mines_picture_expect(&stage->app.match.seat, picture);
}
