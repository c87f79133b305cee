#include "app/viewer.h"

#include <strings.h>

#include "app/viewer/commands.h"
#include "app/viewer/controls.h"
#include "base/language.h"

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

/* The viewer would show that game with its clock stopped, and what comes next too. */
static bool gives_away_game_in_hand(const struct app *app, const struct seat *replay)
{
    const char *ours = header_get(&app->match.seat.log.header, app->game->viewing->secret);
    const char *theirs = header_get(&replay->log.header, app->game->viewing->secret);
    return ours != NULL && theirs != NULL && strcasecmp(ours, theirs) == 0 &&
           seat_is_ranked(&app->match.seat) && !phase_is_over(match_phase(&app->match));
}

void viewer_open(struct app *app, struct seat *replay)
{
    app_interrupt(app);
    if (gives_away_game_in_hand(app, replay)) {
        app_notify(app, "%s", _("That is the game in hand: finish it before you watch it"));
        seat_free(replay);
        return;
    }
    screen_open(app, &viewer_screen)->viewer = viewer_create(app, replay);
}
