#include "screens/viewer/viewer.h"

#include <strings.h>

#include "base/language.h"
#include "screens/viewer/bars.h"
#include "screens/viewer/commands.h"
#include "store/live_log.h"

enum {
    SHORTEST_FRAME = 16 /* ms: a fast replay skips the pictures that no display would show */
};

static bool intercept(struct app *app, struct screen *screen, const struct event *event)
{
    viewer_handle(app, screen, event);
    return true;
}

static millis tick(struct app *app, struct screen *screen)
{
    struct viewer *viewer = screen->viewer;
    const struct game_viewing *viewing = app->game->viewing;
    const millis picture = viewer_follow(viewer, app);
    const millis due = viewer_real_time(viewer, earliest(picture, controls_next_change(viewer)));
    const millis frame = due < app->now + SHORTEST_FRAME ? app->now + SHORTEST_FRAME : due;
    return earliest(frame, viewing->study != NULL ? viewing->study(&viewer->shown) : NEVER);
}

/* Under its help the viewer gets no tick, but the window may still change. */
static void build(struct app *app, struct screen *screen)
{
    viewer_follow(screen->viewer, app);
}

static void interrupt(struct screen *screen)
{
    screen->viewer->playing = false;
    screen->viewer->dragging = false;
}

static void draw(const struct app *app, const struct screen *screen, struct canvas *canvas)
{
    canvas_clear(canvas, look_style(&app->look, ROLE_TEXT, ROLE_BACKGROUND));
    const struct rect whole = canvas_clip(canvas, app_area(app));
    app->game->draw(&screen->viewer->shown, canvas, app_area(app));
    canvas->clip = whole;
    controls_draw(app, screen->viewer, canvas);
}

static void leave(struct app *app, struct screen *screen)
{
    (void)app;
    viewer_destroy(screen->viewer);
}

static const struct screen_type viewer_screen = {
    .build = build,
    .intercept = intercept,
    .draw = draw,
    .tick = tick,
    .interrupt = interrupt,
    .leave = leave,
};

/* The viewer would show that game with its clock stopped, and taking over would try it out. */
static bool gives_away(const struct game *game, const struct seat *replay, const struct seat *other)
{
    const char *shown = header_get(&replay->log.header, game->viewing->secret);
    const char *hidden = header_get(&other->log.header, game->viewing->secret);
    return shown != NULL && hidden != NULL && strcasecmp(shown, hidden) == 0 &&
           seat_is_ranked(other) && !phase_is_over(seat_summary(other).phase);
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

void viewer_open(struct app *app, struct seat *replay)
{
    app_interrupt(app);
    if ((!app->match.unrecorded && gives_away(app->game, replay, &app->match.seat)) ||
        gives_away_saved_game(app->game, replay)) {
        app_notify(app, "%s", _("That ranked game is still open: finish it before you watch it"));
        seat_free(replay);
        return;
    }
    screen_open(app, &viewer_screen)->viewer = viewer_create(app, replay);
}
