#include "mines/mouse.h"

#include <stdlib.h>

#include "base/number.h"
#include "mines/field.h"
#include "mines/play.h"
#include "mines/switches.h"
#include "session/session.h"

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

void pointer_let_go(struct pointer *pointer)
{
    *pointer = (struct pointer){.in_use = pointer->in_use, .at = pointer->at};
}

bool pointer_sinks(const struct pointer *pointer, const struct scene *scene, struct point cell)
{
    const struct sight *sight = &own_field(scene->seat)->sight;
    if (!pointer_presses(pointer, TARGET_CELL) || !tile_can_open(sight_tile(sight, cell))) {
        return false;
    }
    const struct point at = pointer->target.at;
    const bool chords = tile_is_number(sight_tile(sight, at)) &&
                        switches_of(scene->config, scene->seat).left_chords;
    const int reach = is_chord(pointer->held) || chords ? 1 : 0;
    return abs(cell.x - at.x) <= reach && abs(cell.y - at.y) <= reach;
}

/* The cursor comes along, since the view always holds it. */
static void scroll_by(struct cursor *cursor, const struct session *session, struct rect view,
                      int columns, int rows)
{
    const struct size size = own_field(&session->seat)->sight.size;
    const int x = clamp_int(view.x + columns, 0, size.width - view.width);
    const int y = clamp_int(view.y + rows, 0, size.height - view.height);
    cursor->scroll = (struct point){x, y};
    cursor->at.x = clamp_int(cursor->at.x, x, x + view.width - 1);
    cursor->at.y = clamp_int(cursor->at.y, y, y + view.height - 1);
}

/* Most wheels turn one way only, so on a field that is only too wide they go sideways. */
static void turn_wheel(struct cursor *cursor, const struct session *session, struct rect view,
                       enum gesture gesture)
{
    const bool back = gesture == GESTURE_WHEEL_UP || gesture == GESTURE_WHEEL_LEFT;
    const bool sideways = gesture == GESTURE_WHEEL_LEFT || gesture == GESTURE_WHEEL_RIGHT ||
                          view.height == own_field(&session->seat)->sight.size.height;
    const int cells = back ? -WHEEL_CELLS : WHEEL_CELLS;
    scroll_by(cursor, session, view, sideways ? cells : 0, sideways ? 0 : cells);
}

/* A press that began on the face never opens a cell, nor the other way round. */
static void aim(struct pointer *pointer, struct target target)
{
    if (pointer->held == 0) {
        pointer->origin = target.kind;
    }
    pointer->target = target.kind == pointer->origin ? target : (struct target){0};
}

static void hide_cursor_at(struct cursor *cursor, struct rect view, struct point cell)
{
    cursor->scroll = (struct point){view.x, view.y};
    cursor->at = cell;
    cursor->shown = false;
}

static bool is_on_number(const struct session *session, struct point at)
{
    return tile_is_number(sight_tile(&own_field(&session->seat)->sight, at));
}

static void press(struct pointer *pointer, struct cursor *cursor, struct session *session,
                  struct rect view, unsigned button, struct target target)
{
    if ((pointer->held & button) != 0) {
        /* Its release was lost, so the others' may have been too. */
        pointer->held = 0;
    }
    aim(pointer, target);
    /* The left button is down from the last chord. Its release may be lost, so a flag wins. */
    if (button == RIGHT && (pointer->spent & LEFT) != 0 && pointer->target.kind == TARGET_CELL &&
        is_on_number(session, target.at)) {
        pointer->held |= LEFT;
    }
    pointer->held |= button;
    pointer->spent &= ~button;
    if (pointer->target.kind == TARGET_CELL) {
        hide_cursor_at(cursor, view, target.at);
        /* On a number this may be the start of a chord, so it counts only on release. */
        if (pointer->held == RIGHT && !is_on_number(session, target.at)) {
            mines_play_mark(session, target.at);
        }
    }
}

/* `pressed` is false if only the release was reported, as tmux does after a quick click. */
static void click_cell(struct session *session, struct point at, unsigned buttons, bool pressed)
{
    if (is_chord(buttons)) {
        mines_play_chord(session, at);
    } else if (buttons == LEFT) {
        mines_play_click(session, at);
    } else if (!pressed || is_on_number(session, at)) {
        mines_play_mark(session, at);
    }
}

static void release(struct pointer *pointer, struct cursor *cursor, struct session *session,
                    struct rect view, unsigned button, struct target target)
{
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
        hide_cursor_at(cursor, view, target.at);
        click_cell(session, target.at, buttons, pressed);
    } else if (pointer->target.kind == TARGET_ARROW && buttons == LEFT) {
        scroll_by(cursor, session, view, target.at.x * view.width / 2,
                  target.at.y * view.height / 2);
    } else if (pointer->target.kind == TARGET_FACE && buttons == LEFT) {
        session_post_new_game(session, ORIGIN_NEW);
    }
}

/* The first click of a game always opens. */
static bool left_would_flag(const struct session *session, struct target target)
{
    const struct minefield *field = own_field(&session->seat);
    return switches_of(session->config, &session->seat).left_flags && target.kind == TARGET_CELL &&
           !is_on_number(session, target.at) &&
           field->safe_left < grid_area(field->sight.size) - field->sight.mines;
}

static unsigned button_of(struct pointer *pointer, const struct mouse_event *mouse, bool swaps)
{
    if (mouse->button != BUTTON_LEFT && mouse->button != BUTTON_RIGHT) {
        /* The old mouse protocol does not say which button came up. */
        return mouse->button == BUTTON_NONE ? pointer->held : MIDDLE;
    }
    const bool press_was_seen = ((pointer->held | pointer->spent) & (LEFT | RIGHT)) != 0;
    if (!press_was_seen) {
        pointer->swapped = swaps;
    }
    if (mouse->button == BUTTON_LEFT && (mouse->gesture == GESTURE_PRESS || !press_was_seen)) {
        pointer->left_is_right = mouse->ctrl;
    }
    const bool right = mouse->button == BUTTON_RIGHT || pointer->left_is_right;
    return right != pointer->swapped ? RIGHT : LEFT;
}

void pointer_handle(struct pointer *pointer, struct cursor *cursor, struct session *session,
                    const struct mouse_event *mouse)
{
    const struct scene scene = session_scene(session);
    const struct mines_layout layout = mines_layout(&scene, cursor);
    const struct target target = mines_layout_target(&layout, mouse->at);
    const unsigned button = button_of(pointer, mouse, left_would_flag(session, target));
    pointer->in_use = true;
    pointer->at = mouse->at;
    switch (mouse->gesture) {
    case GESTURE_PRESS:
        press(pointer, cursor, session, layout.view, button, target);
        break;
    case GESTURE_HOVER:
        cursor->shown &= target.kind != TARGET_CELL;
        break;
    case GESTURE_DRAG:
        aim(pointer, target);
        break;
    case GESTURE_RELEASE:
        release(pointer, cursor, session, layout.view, button, target);
        break;
    default:
        turn_wheel(cursor, session, layout.view, mouse->gesture);
        break;
    }
}
