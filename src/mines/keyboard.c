#include "mines/keyboard.h"

#include "base/number.h"
#include "mines/field.h"
#include "mines/play.h"
#include "mines/spec.h"

/* Goes on in reading order, or back if `step` is -1, and wraps around. */
static struct point find_covered(const struct sight *sight, struct point from, int step)
{
    const int area = grid_area(sight->size);
    int cell = grid_cell(sight->size, from);
    for (int tried = 0; tried < area; tried++) {
        cell = wrap_int(cell + step, area);
        if (tile_can_open((enum tile)sight->tiles[cell])) {
            break;
        }
    }
    return grid_point(sight->size, cell);
}

static struct point destination(const struct sight *sight, struct point from, int action)
{
    const struct point last = {sight->size.width - 1, sight->size.height - 1};
    switch (action) {
    case ACTION_CURSOR_LEFT:
        return (struct point){max_int(from.x - 1, 0), from.y};
    case ACTION_CURSOR_RIGHT:
        return (struct point){min_int(from.x + 1, last.x), from.y};
    case ACTION_CURSOR_UP:
        return (struct point){from.x, max_int(from.y - 1, 0)};
    case ACTION_CURSOR_DOWN:
        return (struct point){from.x, min_int(from.y + 1, last.y)};
    case ACTION_LEFT_EDGE:
        return (struct point){0, from.y};
    case ACTION_RIGHT_EDGE:
        return (struct point){last.x, from.y};
    case ACTION_TOP_EDGE:
        return (struct point){from.x, 0};
    case ACTION_BOTTOM_EDGE:
        return (struct point){from.x, last.y};
    case ACTION_NEXT_COVERED:
        return find_covered(sight, from, 1);
    case ACTION_PREVIOUS_COVERED:
        return find_covered(sight, from, -1);
    default:
        return from;
    }
}

/* Off the field there is nothing to act on, so the cursor only comes back into sight. */
static bool follow_pointer(struct cursor *cursor, const struct pointer *pointer,
                           const struct session *session)
{
    const struct scene scene = session_scene(session);
    const struct mines_layout layout = mines_layout(&scene, cursor);
    const struct target target = mines_layout_target(&layout, pointer->at);
    if (target.kind == TARGET_CELL) {
        *cursor = (struct cursor){target.at, .scroll = {layout.view.x, layout.view.y}};
    }
    cursor->shown = target.kind != TARGET_CELL;
    return !cursor->shown;
}

void mines_keyboard_act(struct cursor *cursor, struct pointer *pointer, struct session *session,
                        int action, enum stroke stroke)
{
    const bool clicks = action == ACTION_OPEN || action == ACTION_FLAG;
    const bool over = phase_is_over(own_field(&session->seat)->phase);
    if (stroke == STROKE_RELEASE || (clicks && (stroke == STROKE_REPEAT || over))) {
        return;
    }
    if (clicks && pointer->in_use && !cursor->shown) {
        if (!follow_pointer(cursor, pointer, session)) {
            return;
        }
    } else {
        cursor->shown = true;
        pointer->in_use = false;
    }
    if (action == ACTION_OPEN) {
        mines_play_open(session, cursor->at);
    } else if (action == ACTION_FLAG) {
        mines_play_mark(session, cursor->at);
    } else {
        const struct scene scene = session_scene(session);
        cursor_show(cursor, &scene,
                    destination(&own_field(&session->seat)->sight, cursor->at, action));
    }
}
