#include "mines/keyboard.h"

#include "base/number.h"
#include "mines/front.h"
#include "mines/play.h"
#include "mines/screens/custom.h"
#include "mines/screens/mine_map.h"
#include "mines/screens/result.h"
#include "mines/spec.h"
#include "mines/view/layout.h"

/* How many cells stay in view beyond the cursor: enough to reason about its neighbours. */
enum {
    SCROLL_MARGIN = 2
};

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

void mines_show_cell(struct app *app, struct point cell)
{
    struct mines_front *front = app->front;
    const struct rect view = mines_layout(app, app_area(app)).view;
    front->cursor = cell;
    front->cursor_shown = true;
    front->scroll.x = mines_scroll_to(view.x, view.width, front->cursor.x, SCROLL_MARGIN);
    front->scroll.y = mines_scroll_to(view.y, view.height, front->cursor.y, SCROLL_MARGIN);
}

static void act_on_field(struct app *app, int action, enum stroke stroke)
{
    struct mines_front *front = app->front;
    const bool clicks = action == ACTION_OPEN || action == ACTION_FLAG;
    const bool over = phase_is_over(mines_field(app)->phase);
    if (stroke == STROKE_RELEASE || (clicks && (stroke == STROKE_REPEAT || over))) {
        return;
    }
    front->cursor_shown = true;
    if (action == ACTION_OPEN) {
        mines_play_open(app, front->cursor);
    } else if (action == ACTION_FLAG) {
        mines_play_mark(app, front->cursor);
    } else {
        mines_show_cell(app, destination(&mines_field(app)->sight, front->cursor, action));
    }
}

void mines_act(struct app *app, int action, enum stroke stroke)
{
    const bool is_aid = action >= ACTION_HINT && action <= ACTION_RETRY;
    const bool opens_dialog = spec_action(app->config->spec, action)->opens_dialog;
    if ((is_aid || opens_dialog) && stroke != STROKE_PRESS) {
        return;
    }
    if (action == ACTION_CUSTOM) {
        mines_custom_open(app);
    } else if (action == ACTION_MINE_MAP) {
        mines_map_open(app);
    } else if (action == ACTION_RESULT) {
        mines_result_open(app);
    } else if (is_aid) {
        aids_act(app, action);
    } else {
        act_on_field(app, action, stroke);
    }
}
