#include "screens/viewer/commands.h"

#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "screens/confirm_leave.h"
#include "screens/viewer/bars.h"
#include "screens/viewer/viewer.h"
#include "sys/clock.h"

#define UNRANKED_TAKEN_OVER "replay"

enum {
    SHORT_LEAP = 5 * MILLIS_PER_SECOND,
    LONG_LEAP = SECONDS_PER_MINUTE * MILLIS_PER_SECOND,
    TENTHS = 10,
};

static void build_help(struct app *app, struct screen *screen)
{
    static const struct {
        const char *keys;
        const char *meaning;
        bool needs_solver;
    } rows[] = {
        {N_("Space"), N_("Pause or play"), false},
        {"- + ↓ ↑", N_("Slower, faster"), false},
        {", .", N_("One move back, or on; the wheel too"), false},
        {"← →", N_("Five seconds back, or on"), false},
        {"PgUp PgDn", N_("A minute back, or on"), false},
        {"Home End", N_("To the start, or the end"), false},
        {"0-9", N_("To a point on the way: 5 is the middle"), false},
        {"g G", N_("The next guess, or the one before"), true},
        {"o", N_("Show the odds"), true},
        {"t", N_("Take over from here, as an unranked game"), false},
        {"Esc", N_("Back to your own game"), false},
    };
    struct page *page = &screen->dialog.page;
    const bool has_solver = app->game->viewing->study != NULL;
    dialog_set_title(&screen->dialog, _("Replay"));
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (has_solver || !rows[i].needs_solver) {
            page_add(page, LINE_TERM, "%s\t" PAGE_WRAP "%s", _(rows[i].keys), _(rows[i].meaning));
        }
    }
    page_add_gap(page);
    page_add(page, LINE_TEXT, "%s", _("Click or drag the bar at the top to seek."));
    if (has_solver) {
        page_add(page, LINE_TEXT, "%s", _("? marks a forced guess, and ! a needless one."));
    }
    dialog_add_button(&screen->dialog, N_("Close"), BUTTON_CLOSE);
}

static void take_over(struct app *app, struct viewer *viewer)
{
    const struct playhead *head = &viewer->head;
    viewer->playing = false;
    if (head->whole.rules != app->game->rules) {
        app_notify(app, "%s", _("A match can only be watched"));
        return;
    }
    if (phase_is_over(match_phase(&viewer->shown.match))) {
        app_notify(app, "%s", _("The game is over here: go back a move to take over"));
        return;
    }
    struct seat seat;
    struct error error;
    if (!departure_is_free(app, &error) ||
        !seat_load(&seat, head->whole.rules, &head->whole.log, head->count, &error)) {
        app_notify(app, "%s", error.message);
        return;
    }
    seat_advance(&seat, head->time);
    seat_take_effects(&seat);
    header_set(&seat.log.header, HEADER_UNRANKED, UNRANKED_TAKEN_OVER);
    header_set(&seat.log.header, HEADER_DATE, number_plain(clock_date()).text);
    header_remove(&seat.log.header, HEADER_PLAYER);
    screens_close_all(&app->screens);
    saves_set_aside(app);
    app_play(app, &seat);
    app_pause(app);
}

static void go_to_landmark(struct app *app, struct viewer *viewer, bool forward)
{
    const size_t here = viewer->head.count;
    size_t found = 0;
    struct landmark landmark;
    for (size_t i = 0; app->game->viewing->landmark(&viewer->shown, i, &landmark); i++) {
        const size_t after = landmark.move + 1;
        if (forward ? after > here && found == 0 : after < here) {
            found = after;
        }
    }
    if (found == 0) {
        app_notify(app, "%s", _("No other guess found that way"));
    } else {
        viewer->playing = false;
        playhead_seek_move(&viewer->head, found);
    }
}

static void toggle_playing(struct viewer *viewer)
{
    viewer->playing = !viewer->playing;
    if (viewer->playing && playhead_is_at_end(&viewer->head)) {
        playhead_seek_move(&viewer->head, 0);
    }
}

/* The keys that may repeat. False if `code` is none of them. */
static bool travel(struct viewer *viewer, uint32_t code)
{
    struct playhead *head = &viewer->head;
    if (code == CODE_LEFT || code == CODE_RIGHT) {
        playhead_seek(head, head->time + (code == CODE_LEFT ? -SHORT_LEAP : SHORT_LEAP));
    } else if (code == CODE_PAGE_UP || code == CODE_PAGE_DOWN) {
        playhead_seek(head, head->time + (code == CODE_PAGE_UP ? -LONG_LEAP : LONG_LEAP));
    } else if (code == CODE_HOME) {
        playhead_seek_move(head, 0);
    } else if (code == CODE_END) {
        playhead_seek(head, NEVER);
    } else if (code >= '0' && code <= '9') {
        playhead_seek(head, playhead_duration(head) * (code - '0') / TENTHS);
    } else if (code == ',') {
        viewer->playing = false;
        playhead_step_back(head);
    } else if (code == '.') {
        viewer->playing = false;
        playhead_step(head);
    } else if (code == '-' || code == CODE_DOWN) {
        viewer->speed = max_int(viewer->speed / 2, SPEED_SLOWEST);
    } else if (code == '+' || code == '=' || code == CODE_UP) {
        viewer->speed = min_int(viewer->speed * 2, SPEED_FASTEST);
    } else {
        return false;
    }
    return true;
}

/* The viewer's own keys come first, and then the player's for pause, help and quit. */
static void press(struct app *app, struct screen *screen, struct key key, enum stroke stroke)
{
    static const struct screen_type help_screen = {.build = build_help};
    struct viewer *viewer = screen->viewer;
    const uint32_t code = key.modifiers == 0 ? key.code : CODE_NONE;
    const bool has_solver = app->game->viewing->study != NULL;
    const int action = keymap_lookup(&app->config->keymap, key);
    if (travel(viewer, code) || stroke == STROKE_REPEAT) {
        return;
    }
    if (code == CODE_ESCAPE) {
        screen_close(screen);
    } else if (code == 't') {
        take_over(app, viewer);
    } else if (has_solver && (code == 'g' || code == 'G')) {
        go_to_landmark(app, viewer, code == 'g');
    } else if (has_solver && code == 'o') {
        app->game->viewing->toggle_odds(&viewer->shown);
    } else if (code == CODE_SPACE || action == ACTION_PAUSE) {
        toggle_playing(viewer);
    } else if (code == '?' || action == ACTION_HELP) {
        viewer->playing = false;
        screen_open(app, &help_screen);
    } else if (action == ACTION_QUIT) {
        app_act(app, action, STROKE_PRESS);
    }
}

static void point(struct app *app, struct screen *screen, const struct mouse_event *mouse)
{
    struct viewer *viewer = screen->viewer;
    if (mouse->gesture == GESTURE_PRESS) {
        viewer->dragging =
            mouse->button == BUTTON_LEFT && rect_contains(controls_bar(viewer), mouse->at);
    }
    if (mouse->gesture == GESTURE_WHEEL_UP || mouse->gesture == GESTURE_WHEEL_DOWN) {
        travel(viewer, mouse->gesture == GESTURE_WHEEL_UP ? ',' : '.');
    } else if (viewer->dragging) {
        playhead_seek(&viewer->head, controls_time_at(viewer, mouse->at.x));
        viewer->dragging = mouse->gesture != GESTURE_RELEASE;
    } else if (mouse_is_click(mouse)) {
        press(app, screen, (struct key){controls_key_at(viewer, mouse->at), 0}, STROKE_PRESS);
    }
}

void viewer_handle(struct app *app, struct screen *screen, const struct event *event)
{
    if (event_is_keystroke(event)) {
        screen->viewer->dragging = false; /* the release may have been lost */
        press(app, screen, event->key.key, event->key.stroke);
    } else if (event->kind == EVENT_MOUSE) {
        point(app, screen, &event->mouse);
    }
    viewer_anchor(screen->viewer, app->now);
}
