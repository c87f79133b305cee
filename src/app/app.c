#include "app/app.h"

#include <poll.h>
#include <string.h>

#include "app/actions.h"
#include "app/requests.h"
#include "app/screen_stack.h"
#include "cli/setup.h"
#include "screens/daily.h"
#include "screens/menus.h"
#include "screens/room/join_dialog.h"
#include "session/room_link.h"
#include "session/settings.h"

enum {
    FIRST_WIDTH = 80,
    FIRST_HEIGHT = 24,
    LOCK_WAIT = 5000 /* ms, at the end of the program */
};

struct size app_needed_size(const struct app *app)
{
    const struct scene scene = session_scene(&app->session);
    const struct size area = app->session.game->measure(&scene);
    return (struct size){area.width, area.height + BAR_ROWS};
}

static void check_size(struct app *app)
{
    struct session *session = &app->session;
    const struct size needed = app_needed_size(app);
    session->too_small =
        session->display.size.width < needed.width || session->display.size.height < needed.height;
    if (session->too_small) {
        app_interrupt(app);
    }
}

/* Whatever has posted a request may be about to go, so nothing ticks until that is carried out. */
static millis tick_play(struct app *app)
{
    struct session *session = &app->session;
    struct seat *seat = &session->seat;
    const struct activity activity = session->activity;
    session_follow_pause(session);
    if (session_input_is_blocked(session)) {
        app_release_keys(app);
    }
    if (session_stage(session) == STAGE_COUNTDOWN &&
        countdown_advance(&session->countdown, session->now, session_start_is_blocked(session))) {
        const bool unplayed = saves_can_undo(&app->saves, session);
        session->game->start(app->front, session);
        app->saves.unplayed_count = unplayed ? seat->log.count : app->saves.unplayed_count;
    }
    millis next = NEVER;
    session->sounds |= seat->effects; /* of a move that the activity takes back too */
    if (activity.type->tick != NULL) {
        next = activity.type->tick(activity.state, session);
    }
    if (session->requests.count == 0) {
        const unsigned effects = seat_take_effects(seat);
        session->sounds |= effects;
        next = earliest(next, session->game->tick(app->front, session, effects));
    }
    if (session_stage(session) == STAGE_COUNTDOWN) {
        next = earliest(next, countdown_deadline(session->countdown, session->now));
    }
    return session->requests.count == 0
               ? earliest(next, visitor_session_tick(&app->visitor, session))
               : next;
}

/* A tick may post a request, change a screen, or make a move that other ticks have not seen. */
void app_settle(struct app *app)
{
    struct session *session = &app->session;
    const struct log *log = &session->seat.log;
    size_t moves = 0;
    do {
        session_sync(session);
        app_drain_requests(app);
        check_size(app);
        session->poll_fds.count = 0;
        app->next_frame = screen_stack_settle(session);
        moves = log->count;
        if (session->requests.count == 0 && !app->quitting) {
            app->next_frame = earliest(app->next_frame, tick_play(app));
        }
    } while (session->requests.count > 0 || log->count != moves ||
             !screen_stack_is_settled(session));
}

void app_tick(struct app *app, millis now)
{
    app->session.now = now;
    app_settle(app);
}

void app_set_display(struct app *app, struct display display)
{
    struct session *session = &app->session;
    session->display = display;
    settings_apply_language(session->config, &display);
    session_restyle(session);
    pause_menu_reset(&app->pause_menu, session);
    app_settle(app);
}

void app_think(struct app *app)
{
    struct session *session = &app->session;
    const struct activity activity = session->activity;
    if (activity.type->think != NULL && session->requests.count == 0) {
        app->next_frame = earliest(app->next_frame, activity.type->think(activity.state, session));
    }
    app->next_frame = earliest(app->next_frame, session->game->think(app->front, session));
    app->next_frame = earliest(app->next_frame, screen_stack_think(session));
}

millis app_deadline(const struct app *app)
{
    const struct session *session = &app->session;
    const struct seat *seat = &session->seat;
    const millis rules = session_real_time(session, seat->rules->deadline(seat->state));
    const millis locks = earliest(earliest(app->settings_due, app->results.due), app->activity_due);
    return earliest(earliest(app->next_frame, rules),
                    earliest(locks, screen_stack_deadline(session)));
}

/*
 * Settings, results and an activity's files are the things that may have to wait for a lock. At the
 * `last` try, one that is still busy counts as a failure. Returns whether any is still waiting.
 */
static bool store_shared_files(struct app *app, bool last)
{
    struct session *session = &app->session;
    struct error error;
    if (session->now >= app->settings_due) {
        const bool busy = settings_save(session, &error) == ATTEMPT_BUSY;
        app->settings_due = busy ? session->now + LOCK_RETRY : NEVER;
        if (busy && last) {
            session_note_stored(session, STORED_SETTINGS, &error);
        }
    }
    if (session->now >= app->results.due &&
        results_store(&app->results, session, &error) == ATTEMPT_BUSY && last) {
        session_note_stored(session, STORED_RECORDS, &error);
    }
    const struct activity activity = session->activity;
    app->activity_due =
        activity.type->store != NULL ? activity.type->store(activity.state, session) : NEVER;
    return app->settings_due != NEVER || app->results.due != NEVER || app->activity_due != NEVER;
}

bool app_awaits_files(const struct app *app)
{
    return saves_has_ending(&app->saves, &app->session) || screen_stack_is_waiting(&app->session);
}

bool app_use_files(struct app *app)
{
    struct session *session = &app->session;
    const struct notice notice = session->notice;
    const int screen_count = session->screens.count;
    visitor_session_broadcast(&app->visitor, session);
    saves_update(&app->saves, session, &app->results);
    store_shared_files(app, false);
    const bool changed = screen_stack_work(session) || session->screens.count > screen_count ||
                         strcmp(notice.text, session->notice.text) != 0;
    if (changed) {
        app_settle(app);
    }
    return changed;
}

/* Goes into the room that the command line names, if any. A failure ends the program. */
static void enter_room(struct session *session, const struct arguments *arguments)
{
    const char *way = arguments_way_into_room(arguments);
    struct error error;
    if (way == NULL) {
        return;
    }
    const int guest = strcmp(way, "join") == 0 ? ACTION_JOIN : ACTION_WATCH_ROOM;
    struct room_link *link = room_enter(session, strcmp(way, "host") == 0 ? ACTION_HOST : guest,
                                        arguments_get(arguments, way), &error);
    if (link != NULL) {
        link->vital = true;
    } else {
        session_fail(session, &error);
    }
}

bool app_open(struct app *app, const struct launch *launch, millis now, struct error *error)
{
    *app = (struct app){
        .session =
            {
                .game = launch->game,
                .config = launch->config,
                .ticket = launch->ticket,
                .activity.type = &solo_type,
                .display = {.size = {FIRST_WIDTH, FIRST_HEIGHT}, .depth = DEPTH_RICH},
                .now = now,
                .epoch = launch->epoch,
                .entropy = launch->entropy,
                .random = random_seeded(launch->entropy(), 0),
                .setup = header_copy(launch->setup),
            },
        .front = launch->front != NULL ? launch->front : launch->game->open(),
        .lasting = setup_lasting_lines(launch->arguments, launch->setup),
        .warned_action = NO_ACTION,
        .saves = saves_open(),
        .settings_due = NEVER,
        .activity_due = NEVER,
    };
    app->results = results_open(app->saves.syncer);
    session_restyle(&app->session);
    struct request first = {.origin = ORIGIN_NEW};
    if (launch->game->first_activity != NULL) {
        first.activity = launch->game->first_activity(app->front, launch->arguments);
    }
    if (app_start_game(app, &first, &app->failure)) {
        const bool daily = arguments_get(launch->arguments, "daily") != NULL;
        if (daily || (launch->ticket != NULL && launch->ticket->destination == DESTINATION_DAILY)) {
            /* A first attempt that a crash left pending decides what comes now. */
            saves_recover(&app->saves, &app->session, &app->results);
            store_shared_files(app, false);
        }
        visitor_session_begin(&app->visitor, &app->session);
        enter_room(&app->session, launch->arguments);
        if (daily) {
            daily_play(&app->session);
        }
        app_settle(app);
    }
    activity_free(&first.activity);
    if (app->failure.message[0] != '\0') {
        *error = app->failure;
        app_close(app, &(struct buffer){0}); /* nothing has been stored, so nothing has failed */
        return false;
    }
    settings_start(&app->session);
    app->settings_due = now;
    return true;
}

void app_end(struct app *app)
{
    struct session *session = &app->session;
    app_drain_requests(app);
    app_end_activity(app, true);
    if (session->game->end != NULL) {
        session->game->end(app->front, session);
    }
    app_drain_requests(app);
    saves_set_aside(&app->saves, session, &app->results);
    /* What has failed before gets one more try. */
    app->settings_due = session->now;
    app->results.due = session->now;
    store_shared_files(app, false);
}

void app_close(struct app *app, struct buffer *unstored)
{
    struct session *session = &app->session;
    const millis deadline = session->now + LOCK_WAIT;
    while (store_shared_files(app, session->now >= deadline) && session->now < deadline) {
        poll(NULL, 0, LOCK_RETRY);
        session->now += LOCK_RETRY;
    }
    for (int thing = 0; thing < STORED_COUNT; thing++) {
        if (session->unstored[thing].message[0] != '\0') {
            buffer_printf(unstored, "%s: %s\n", session->game->spec->program,
                          session->unstored[thing].message);
        }
    }
    results_close(&app->results, session);
    saves_close(&app->saves, session);
    screen_stack_clear(session);
    visitor_session_end(&app->visitor);
    activity_free(&session->activity);
    session->game->close(app->front);
    menu_free(&app->pause_menu);
    header_free(&app->lasting);
    session_free(session);
}
