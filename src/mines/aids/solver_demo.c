#include "mines/aids/solver_demo.h"

#include "base/language.h"
#include "mines/aids/explain.h"
#include "mines/front.h"
#include "mines/keyboard.h"
#include "mines/play.h"
#include "mines/rules/dealing.h"
#include "mines/rules/rules.h"

/* How long the cursor rests on a cell before the move. A guess leaves time to read its odds. */
enum {
    CERTAIN_MILLIS = 250,
    GUESS_MILLIS = 1500
};

void watch_toggle(struct watch *watch)
{
    *watch = (struct watch){.on = !watch->on, .next.kind = NEXT_SAFE};
}

static void wait_for_move(struct watch *watch, millis now)
{
    watch->due = now + (watch->next.kind == NEXT_GUESS ? GUESS_MILLIS : CERTAIN_MILLIS);
}

static void choose_move(struct app *app, struct watch *watch)
{
    const struct mines_front *front = app->front;
    const struct minefield *field = mines_field(app);
    const bool opening = dealing_of(&app->match.seat.log.header) != DEALING_SAFE;
    watch->next = minefield_is_dealt(field) ? next_move_nearest(&field->sight, front->cursor)
                                            : next_move_first(&field->sight, opening);
    watch->played = false;
    mines_show_cell(app, watch->next.cell);
    wait_for_move(watch, app->now);
}

static void make_move(struct app *app, struct next_move move)
{
    struct seat *seat = &app->match.seat;
    if (move.kind == NEXT_MINE) {
        seat_play(seat, MINES_FLAG, move.cell.x, move.cell.y);
        return;
    }
    if (sight_tile(&mines_field(app)->sight, move.cell) == TILE_FLAG) {
        seat_play(seat, MINES_UNMARK, move.cell.x, move.cell.y);
    }
    mines_play_open(app, move.cell);
}

millis watch_tick(struct app *app)
{
    struct mines_front *front = app->front;
    struct watch *watch = &front->aids.watch;
    if (!watch->on || phase_is_over(mines_field(app)->phase)) {
        watch->on = false;
        return NEVER;
    }
    if (app_is_diverted(app) || app_is_cramped(app)) {
        watch->held = true;
        return NEVER;
    }
    if (chore_is_due(&watch->chore, app)) {
        choose_move(app, watch);
    } else if (watch->chore.waiting) {
        return chore_deadline(&watch->chore);
    } else if (watch->played) {
        /* The move changed nothing: the deal failed, or was cancelled. */
        watch->on = false;
        return NEVER;
    } else if (watch->held) {
        wait_for_move(watch, app->now);
    } else if (app->now >= watch->due) {
        make_move(app, watch->next);
        watch->played = true;
        watch->due = app->now + 1;
    }
    watch->held = false;
    return watch->due;
}

static bool is_interruption(const struct app *app, const struct event *event)
{
    if (event->kind != EVENT_MOUSE) {
        return event->kind == EVENT_KEY && event->key.stroke == STROKE_PRESS;
    }
    /* The bottom row must not change between the two halves of a click on it. */
    const bool on_hints = event->mouse.at.y == app->display.size.height - 1;
    return event->mouse.gesture == GESTURE_RELEASE ||
           (event->mouse.gesture == GESTURE_PRESS && !on_hints);
}

bool watch_intercept(struct app *app, const struct event *event, int action)
{
    struct mines_front *front = app->front;
    if (!front->aids.watch.on || action == ACTION_PAUSE || !is_interruption(app, event)) {
        return false;
    }
    front->aids.watch.on = false;
    if (event->kind == EVENT_MOUSE && rect_contains(app_area(app), event->mouse.at)) {
        if (event->mouse.gesture == GESTURE_PRESS) {
            front->pointer.spent |= 1U << event->mouse.button;
        }
        return true;
    }
    return action >= ACTION_GAME;
}

void watch_write(const struct app *app, struct buffer *headline, struct buffer *detail)
{
    const struct mines_front *front = app->front;
    const struct watch *watch = &front->aids.watch;
    if (watch->next.kind == NEXT_GUESS) {
        explain_move(&watch->next, headline);
    } else {
        buffer_add(headline, _("The solver is playing"));
    }
    buffer_add(detail, _("Any key or click stops it"));
}
