#include "mines/mouse.h"

#include <stdlib.h>

#include "base/number.h"
#include "mines/play.h"
#include "mines/view/layout.h"

enum {
    LEFT = 1 << BUTTON_LEFT,
    MIDDLE = 1 << BUTTON_MIDDLE,
    RIGHT = 1 << BUTTON_RIGHT,
};

enum {
    WHEEL_CELLS = 3
};

static bool is_chord(unsigned buttons)
{
    return (buttons & MIDDLE) != 0 || buttons == (LEFT | RIGHT);
}

bool pointer_presses(const struct pointer *pointer, enum target_kind kind)
{
    return pointer->target.kind == kind && (pointer->held & (LEFT | MIDDLE)) != 0;
}

bool pointer_sinks(const struct pointer *pointer, const struct sight *sight, struct point cell)
{
    if (!pointer_presses(pointer, TARGET_CELL) || !tile_can_open(sight_tile(sight, cell))) {
        return false;
    }
    const struct point at = pointer->target.at;
    const int reach = is_chord(pointer->held) || tile_is_number(sight_tile(sight, at)) ? 1 : 0;
    return abs(cell.x - at.x) <= reach && abs(cell.y - at.y) <= reach;
}

/* The cursor comes along, since the view always holds it. */
static void scroll_by(struct app *app, struct rect view, int columns, int rows)
{
    struct mines_front *front = app->front;
    const struct size size = mines_field(app)->sight.size;
    const int x = clamp_int(view.x + columns, 0, size.width - view.width);
    const int y = clamp_int(view.y + rows, 0, size.height - view.height);
    front->scroll = (struct point){x, y};
    front->cursor.x = clamp_int(front->cursor.x, x, x + view.width - 1);
    front->cursor.y = clamp_int(front->cursor.y, y, y + view.height - 1);
}

/* Most wheels turn one way only, so on a field that is only too wide they go sideways. */
static void turn_wheel(struct app *app, struct rect view, enum gesture gesture)
{
    const bool back = gesture == GESTURE_WHEEL_UP || gesture == GESTURE_WHEEL_LEFT;
    const bool sideways = gesture == GESTURE_WHEEL_LEFT || gesture == GESTURE_WHEEL_RIGHT ||
                          view.height == mines_field(app)->sight.size.height;
    const int cells = back ? -WHEEL_CELLS : WHEEL_CELLS;
    scroll_by(app, view, sideways ? cells : 0, sideways ? 0 : cells);
}

/* A press that began on the face never opens a cell, nor the other way round. */
static void aim(struct pointer *pointer, struct target target)
{
    if (pointer->held == 0) {
        pointer->origin = target.kind;
    }
    pointer->target = target.kind == pointer->origin ? target : (struct target){0};
}

static void follow_pointer(struct mines_front *front, struct rect view)
{
    front->scroll = (struct point){view.x, view.y};
    front->cursor = front->pointer.target.at;
    front->cursor_shown = false;
}

static bool is_on_number(const struct app *app, struct point at)
{
    return tile_is_number(sight_tile(&mines_field(app)->sight, at));
}

static void press(struct app *app, struct rect view, unsigned button, struct target target)
{
    struct mines_front *front = app->front;
    struct pointer *pointer = &front->pointer;
    if ((pointer->held & button) != 0) {
        /* Its release was lost, so the others' may have been too. */
        pointer->held = 0;
    }
    aim(pointer, target);
    pointer->held |= button;
    pointer->spent &= ~button;
    if (pointer->target.kind == TARGET_CELL) {
        follow_pointer(front, view);
        /* On a number this may be the start of a chord, so it counts only on release. */
        if (pointer->held == RIGHT && !is_on_number(app, target.at)) {
            mines_play_mark(app, target.at);
        }
    }
}

/* `pressed` is false if only the release was reported, as tmux does after a quick click. */
static void click_cell(struct app *app, struct point at, unsigned buttons, bool pressed)
{
    if (is_chord(buttons)) {
        mines_play_chord(app, at);
    } else if (buttons == LEFT) {
        mines_play_open(app, at);
    } else if (!pressed || is_on_number(app, at)) {
        mines_play_mark(app, at);
    }
}

static void release(struct app *app, struct rect view, unsigned button, struct target target)
{
    struct mines_front *front = app->front;
    struct pointer *pointer = &front->pointer;
    if (button == 0 || (pointer->spent & button) != 0) {
        pointer->spent &= ~button;
        return;
    }
    aim(pointer, target);
    const unsigned buttons = pointer->held | button;
    const bool pressed = (pointer->held & button) != 0;
    pointer->spent |= buttons & ~button;
    pointer->held = 0;

    if (pointer->target.kind == TARGET_CELL) {
        follow_pointer(front, view);
        click_cell(app, target.at, buttons, pressed);
    } else if (pointer->target.kind == TARGET_ARROW && buttons == LEFT) {
        scroll_by(app, view, target.at.x * view.width / 2, target.at.y * view.height / 2);
    } else if (pointer->target.kind == TARGET_FACE && buttons == LEFT) {
        app_restart(app);
    }
}

void mines_point(struct app *app, const struct mouse_event *mouse, struct rect area)
{
    struct mines_front *front = app->front;
    const struct mines_layout layout = mines_layout(app, area);
    const struct target target = mines_layout_target(&layout, mouse->at);
    /* The old mouse protocol does not say which button came up. */
    const unsigned button =
        mouse->button == BUTTON_NONE ? front->pointer.held : 1U << mouse->button;
    switch (mouse->gesture) {
    case GESTURE_PRESS:
        press(app, layout.view, button, target);
        break;
    case GESTURE_DRAG:
        aim(&front->pointer, target);
        break;
    case GESTURE_RELEASE:
        release(app, layout.view, button, target);
        break;
    default:
        turn_wheel(app, layout.view, mouse->gesture);
        break;
    }
}
