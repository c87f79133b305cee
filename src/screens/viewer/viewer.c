#include "screens/viewer/viewer.h"

#include "base/language.h"
#include "base/memory.h"
#include "core/daily.h"
#include "screens/viewer/bars.h"
#include "screens/viewer/keys.h"
#include "screens/viewer/review.h"
#include "store/live_log.h"

enum {
    SHORTEST_FRAME = 16 /* ms: a fast replay skips the pictures that no display would show */
};

static void point(struct viewer *viewer, struct session *session, const struct mouse_event *mouse)
{
    const struct rect area = session_area(session);
    if (mouse->gesture == GESTURE_PRESS) {
        viewer->dragging = mouse->button == BUTTON_LEFT &&
                           rect_contains(viewer_bars_progress(viewer, area), mouse->at);
    }
    if (mouse->gesture == GESTURE_WHEEL_UP || mouse->gesture == GESTURE_WHEEL_DOWN) {
        const struct key step = {mouse->gesture == GESTURE_WHEEL_UP ? ',' : '.', 0};
        viewer_press(viewer, session, step, STROKE_PRESS);
    } else if (viewer->dragging) {
        playhead_seek(&viewer->head, viewer_bars_time_at(viewer, area, mouse->at.x));
        viewer->dragging = mouse->gesture != GESTURE_RELEASE;
    } else if (mouse_is_click(mouse)) {
        const struct key key = {viewer_bars_key_at(viewer, area, mouse->at), 0};
        viewer_press(viewer, session, key, STROKE_PRESS);
    }
}

static bool intercept(struct session *session, struct screen *screen, const struct event *event)
{
    struct viewer *viewer = screen->state;
    if (event_is_keystroke(event)) {
        viewer->dragging = false; /* the release may have been lost */
        viewer_press(viewer, session, event->key.key, event->key.stroke);
    } else if (event->kind == EVENT_MOUSE) {
        point(viewer, session, &event->mouse);
    }
    playback_anchor(viewer, session->now);
    return true;
}

static millis tick(struct session *session, struct screen *screen)
{
    struct viewer *viewer = screen->state;
    viewer_review_begin_when_ready(viewer, session);
    const struct scene outer = session_scene(session);
    const millis picture = playback_update(viewer, &outer);
    const millis due =
        playback_real_time(viewer, earliest(picture, viewer_bars_next_change(viewer, outer.area)));
    return due < session->now + SHORTEST_FRAME ? session->now + SHORTEST_FRAME : due;
}

static millis think(struct session *session, struct screen *screen)
{
    struct viewer *viewer = screen->state;
    const struct scene outer = session_scene(session);
    const struct scene scene = playback_scene(viewer, &outer);
    return viewer->game->replay->think(viewer, &scene);
}

/* Under its help the viewer gets no tick, but the window may still change. */
static void build(const struct session *session, struct screen *screen)
{
    const struct scene outer = session_scene(session);
    playback_update(screen->state, &outer);
}

static void interrupt(struct screen *screen)
{
    struct viewer *viewer = screen->state;
    viewer->playing = false;
    viewer->dragging = false;
}

static void draw(const struct scene *outer, const struct screen *screen, struct canvas *canvas)
{
    const struct viewer *viewer = screen->state;
    const struct scene scene = playback_scene(viewer, outer);
    follower_draw(&viewer->follower, &scene, canvas);
    viewer_bars_draw(viewer, outer, canvas);
}

static void release(struct screen *screen)
{
    playback_close(screen->state);
}

const struct screen_type viewer_screen = {
    .build = build,
    .intercept = intercept,
    .draw = draw,
    .tick = tick,
    .think = think,
    .interrupt = interrupt,
    .release = release,
};

/* The viewer would show that game with its clock stopped, and taking over would try it out. */
static bool gives_away(const struct game *game, const struct seat *replay, const struct seat *other)
{
    return header_agrees(&replay->log.header, &other->log.header, game->secret) &&
           (seat_is_ranked(other) || daily_is_first_attempt(other)) &&
           !phase_is_over(seat_summary(other).phase);
}

/* A finished replay is no copy of a waiting game's file, which spares most of them the search. */
static bool gives_away_saved_game(const struct game *game, const struct seat *replay)
{
    if (phase_is_over(seat_summary(replay).phase)) {
        return false;
    }
    struct saved_games games = {0};
    archive_list(game->spec->program, SHELF_UNFINISHED, &games);
    bool found = false;
    for (size_t i = 0; i < games.count && !found; i++) {
        struct seat saved;
        struct error error;
        if (saved_game_load(&games.items[i], game->rules, &saved, &error)) {
            found = gives_away(game, replay, &saved);
            seat_free(&saved);
        }
    }
    saved_games_free(&games);
    return found;
}

void viewer_open(struct session *session, struct seat *replay, bool review)
{
    if ((session->activity.type->is_saved && gives_away(session->game, replay, &session->seat)) ||
        gives_away_saved_game(session->game, replay)) {
        session_notify(session, "%s",
                       _("That ranked game is still open: finish it before you watch it"));
        seat_free(replay);
        return;
    }
    struct viewer *viewer = NEW(struct viewer);
    const struct scene outer = session_scene(session);
    playback_open(viewer, session->game, replay, &outer);
    viewer->reviewing = review;
    viewer->playing = !review;
    session_open_screen(session, &viewer_screen, viewer);
}
