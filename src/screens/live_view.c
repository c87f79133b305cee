#include "screens/live_view.h"

#include "base/language.h"
#include "base/memory.h"
#include "room/roster.h"
#include "screens/message.h"
#include "session/follower.h"
#include "session/session.h"
#include "store/broadcast.h"
#include "store/daily_file.h"
#include "sys/clock.h"
#include "ui/dialog_view.h"
#include "ui/text.h"

/* The file is polled, because one account has too few inotify instances for all its visitors. */
enum {
    LIVE_INTERVAL = 40, /* ms */
    QUIET_INTERVAL = 250
};
enum {
    MARGIN = 1,
    SIGN_PADDING = 4,
    SIGN_ROWS = 3
};

struct live_view {
    struct broadcast_reader broadcast_reader;
    struct follower follower;
    unsigned games; /* of the reader, that the follower has seen */
    bool withheld;  /* it is a daily challenge that the watcher has yet to play */
};

static bool spoils_daily(const struct session *session, const struct seat *seat)
{
    struct daily_standing standing;
    struct error ignored;
    daily_file_read(session->game->spec->program, clock_day(), &standing, &ignored);
    return daily_is_spoiled_by(&standing, seat, &session->ticket->dailies);
}

static millis tick(struct session *session, struct screen *screen)
{
    struct live_view *view = screen->state;
    const struct scene outer = session_scene(session);
    return view->games > 0 ? follower_tick(&view->follower, &outer) : NEVER;
}

static void receive(struct session *session, struct screen *screen)
{
    struct live_view *view = screen->state;
    struct broadcast_reader *broadcast_reader = &view->broadcast_reader;
    broadcast_reader_update(broadcast_reader, session->ticket->path, session->game->rules);
    if (broadcast_reader->games == 0) {
        screen_close(screen);
        message_open(session, N_("Watch"), _("That game has ended."));
        return;
    }
    if (view->games != broadcast_reader->games) {
        view->withheld = spoils_daily(session, &broadcast_reader->seat);
        view->games = broadcast_reader->games;
        follower_open(&view->follower, session->game, &broadcast_reader->seat);
    }
    view->follower.paused = broadcast_reader->paused;
    tick(session, screen);
    if (!broadcast_reader->ended) {
        const bool live =
            stage_of(&broadcast_reader->seat) == STAGE_RUNNING && !broadcast_reader->paused;
        screen_schedule(screen, receive, session->now + (live ? LIVE_INTERVAL : QUIET_INTERVAL));
    }
}

/* What stands over the game, or NULL. */
static const char *sign_of(const struct live_view *view)
{
    if (view->broadcast_reader.ended) {
        return _("The player has left");
    }
    if (view->withheld) {
        return _("Play the daily challenge first");
    }
    return view->broadcast_reader.paused ? _("Paused") : NULL;
}

static void draw_sign(const struct scene *scene, const char *text, struct canvas *canvas)
{
    const struct rect box =
        rect_centre(scene->area, (struct size){text_width(text) + SIGN_PADDING, SIGN_ROWS});
    panel_draw(canvas, box, "", scene->look);
    canvas_label(canvas, rect_row(box, 1), ALIGN_CENTRE, text,
                 look_text(scene->look, ROLE_PANEL_TEXT, ROLE_PANEL));
}

static void draw_bars(const struct scene *scene, struct canvas *canvas)
{
    const struct style plain = look_bar(scene->look, ROLE_BAR_TEXT);
    const struct rect top = rect_row(canvas_bounds(canvas), 0);
    const struct rect bottom = rect_row(canvas_bounds(canvas), canvas->size.height - 1);
    struct buffer title = {0};
    buffer_printf(&title, _("Watching: %s"), seat_name(scene->seat).text);
    canvas_fill(canvas, top, ' ', plain);
    canvas_label(canvas, rect_inset(top, MARGIN, 0), ALIGN_LEFT, buffer_text(&title),
                 style_with(plain, STYLE_BOLD));
    canvas_fill(canvas, bottom, ' ', plain);
    const int taken = canvas_text(canvas, MARGIN, bottom.y, "Esc",
                                  style_with(look_bar(scene->look, ROLE_ACCENT), STYLE_BOLD));
    canvas_text(canvas, MARGIN + taken + 1, bottom.y, _("back"), plain);
    buffer_free(&title);
}

static void draw(const struct scene *outer, const struct screen *screen, struct canvas *canvas)
{
    const struct live_view *view = screen->state;
    struct scene scene = follower_scene(&view->follower, outer);
    scene.covered = sign_of(view) != NULL;
    if (view->withheld) {
        canvas_clear(canvas, look_style(scene.look, ROLE_TEXT, ROLE_BACKGROUND));
    } else {
        follower_draw(&view->follower, &scene, canvas);
    }
    if (sign_of(view) != NULL) {
        draw_sign(&scene, sign_of(view), canvas);
    }
    draw_bars(&scene, canvas);
}

static bool intercept(struct session *session, struct screen *screen, const struct event *event)
{
    const struct key key = event->key.key;
    const bool pressed =
        event_is_keystroke(event) &&
        (key.code == CODE_ESCAPE || keymap_lookup(&session->config->live_keys, key) == ACTION_QUIT);
    const bool clicked = event->kind == EVENT_MOUSE && mouse_is_click(&event->mouse) &&
                         event->mouse.at.y == session->display.size.height - 1;
    if (pressed || clicked) {
        screen_close(screen);
    }
    return true;
}

static void release(struct screen *screen)
{
    struct live_view *view = screen->state;
    follower_close(&view->follower);
    broadcast_reader_close(&view->broadcast_reader);
}

void live_view_open(struct session *session)
{
    static const struct screen_type type = {
        .intercept = intercept, .draw = draw, .tick = tick, .release = release};
    screen_defer(session_open_screen(session, &type, NEW(struct live_view)), receive);
}
