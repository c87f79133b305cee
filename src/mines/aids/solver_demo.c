#include "mines/aids/solver_demo.h"

#include "base/language.h"
#include "mines/aids/explain.h"
#include "mines/field.h"
#include "mines/play.h"
#include "mines/rules/deal.h"
#include "mines/rules/rules.h"
#include "session/session.h"

/* How long the cursor rests on a cell before the move. A guess leaves time to read its odds. */
enum {
    CERTAIN_MILLIS = 250,
    GUESS_MILLIS = 1500
};

void solver_demo_toggle(struct solver_demo *demo)
{
    *demo = (struct solver_demo){.on = !demo->on, .next.kind = NEXT_SAFE};
}

static void wait_for_move(struct solver_demo *demo, millis now)
{
    demo->due = now + (demo->next.kind == NEXT_GUESS ? GUESS_MILLIS : CERTAIN_MILLIS);
}

static bool is_held(const struct session *session)
{
    return session_input_is_blocked(session) || session->too_small;
}

bool solver_demo_think(struct solver_demo *demo, struct cursor *cursor,
                       const struct session *session)
{
    const struct scene scene = session_scene(session);
    if (!demo->on || is_held(session) || position_key_is_current(demo->key, &scene)) {
        return false;
    }
    const struct minefield *field = own_field(&session->seat);
    const bool opening = dealing_of(&session->seat.log.header) != DEALING_SAFE;
    demo->key = position_key_take(&scene);
    demo->next = minefield_is_dealt(field) ? next_move_nearest(&field->sight, cursor->at)
                                           : next_move_first(&field->sight, opening);
    demo->played = false;
    cursor_show(cursor, &scene, demo->next.cell);
    wait_for_move(demo, session->now);
    return true;
}

static void make_move(struct session *session, struct next_move move)
{
    struct seat *seat = &session->seat;
    if (move.kind == NEXT_MINE) {
        seat_play(seat, MINES_FLAG, move.cell.x, move.cell.y);
        return;
    }
    if (sight_tile(&own_field(&session->seat)->sight, move.cell) == TILE_FLAG) {
        seat_play(seat, MINES_UNMARK, move.cell.x, move.cell.y);
    }
    mines_play_open(session, move.cell);
}

millis solver_demo_tick(struct solver_demo *demo, struct session *session)
{
    const struct scene scene = session_scene(session);
    if (!demo->on || scene.stage == STAGE_OVER) {
        demo->on = false;
        return NEVER;
    }
    if (is_held(session) || !position_key_is_current(demo->key, &scene)) {
        demo->held = is_held(session);
        return NEVER;
    }
    if (demo->played) {
        /* The move changed nothing: the deal failed, or was cancelled. */
        demo->on = false;
        return NEVER;
    }
    if (demo->held) {
        wait_for_move(demo, session->now);
    } else if (session->now >= demo->due) {
        make_move(session, demo->next);
        demo->played = true;
        demo->due = session->now + 1;
    }
    demo->held = false;
    return demo->due;
}

static bool is_interruption(const struct session *session, const struct event *event)
{
    if (event->kind != EVENT_MOUSE) {
        return event->kind == EVENT_KEY && event->key.stroke == STROKE_PRESS;
    }
    /* The bottom row must not change between the two halves of a click on it. */
    const bool on_hints = event->mouse.at.y == session->display.size.height - 1;
    return event->mouse.gesture == GESTURE_RELEASE ||
           (event->mouse.gesture == GESTURE_PRESS && !on_hints);
}

bool solver_demo_interrupt(struct solver_demo *demo, const struct session *session,
                           const struct event *event, int action)
{
    const bool pauses = action == ACTION_PAUSE && event->key.key.code != CODE_ESCAPE;
    const bool stops = demo->on && !pauses && is_interruption(session, event);
    demo->on = demo->on && !stops;
    return stops;
}

void solver_demo_write(const struct solver_demo *demo, struct buffer *headline,
                       struct buffer *detail)
{
    if (demo->next.kind == NEXT_GUESS) {
        explain_guess(&demo->next, headline);
    } else {
        buffer_add(headline, _("The solver is playing"));
    }
    buffer_add(detail, _("Any key or click stops it"));
}
