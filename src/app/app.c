#include "app/app.h"

#include <poll.h>
#include <string.h>

#include "app/actions.h"
#include "app/requests.h"
#include "app/screen_stack.h"
#include "cli/setup.h"
#include "screens/daily.h"
#include "screens/pause.h"
#include "session/settings.h"
#include "store/daily_file.h"

enum {
    FIRST_WIDTH = 80,
    FIRST_HEIGHT = 24,
    LOCK_WAIT = 5000 /* ms, at the end of the program */
};

struct size app_needed_size(const struct app *app)
{
    const struct scene scene = session_scene(&app->session);
    const struct size area = app->session.game->measure(app->front, &scene);
    return (struct size){area.width, area.height + BAR_ROWS};
}

static void check_size(struct app *app)
{
    struct session *session = &app->session;
    const struct size needed = app_needed_size(app);
    session->cramped =
        session->display.size.width < needed.width || session->display.size.height < needed.height;
    if (session->cramped) {
        app_interrupt(app);
    }
}

static void note_pause(struct session *session)
{
    struct seat *seat = &session->seats[OWN_SEAT];
    const bool stopped = session->clock.paused && session_stage(session) == STAGE_RUNNING;
    seat->pauses = stopped || seat->pauses == PAUSES_SOME ? PAUSES_SOME : PAUSES_NONE;
}

static millis tick_countdown(struct app *app)
{
    struct session *session = &app->session;
    if (session_stage(session) != STAGE_COUNTDOWN) {
        return NEVER;
    }
    if (countdown_advance(&session->countdown, session->now, session_is_held_up(session))) {
        session->game->start(app->front, session);
    }
    return countdown_deadline(session->countdown, session->now);
}

static millis tick_game(struct app *app)
{
    struct session *session = &app->session;
    const bool covered = session->screens.count > 0 && session_stage(session) == STAGE_RUNNING;
    session->clock.paused =
        (session->pause_wanted || covered) && session->terms.pausing != PAUSES_NEVER;
    note_pause(session);
    if (session_is_diverted(session)) {
        app_release_keys(app);
    }
    const unsigned effects = seat_take_effects(&session->seats[OWN_SEAT]);
    session->sounds |= effects;
    const millis countdown = tick_countdown(app);
    return earliest(countdown, session->game->tick(app->front, session, effects));
}

void app_settle(struct app *app)
{
    struct session *session = &app->session;
    int screen_count = 0;
    /* A tick may post a request, or open a screen that must be built before it is drawn. */
    do {
        session_sync(session);
        app_drain_requests(app);
        visit_receive(&app->visit, session);
        app_drain_requests(app);
        check_size(app);
        session->watches.count = 0;
        app->next_frame = screen_stack_settle(session);
        screen_count = session->screens.count;
        if (session->requests.count == 0) {
            app->next_frame = earliest(app->next_frame, tick_game(app));
            app->next_frame = earliest(app->next_frame, visit_send(&app->visit, session));
        }
        if (session->requests.count == 0) {
            app->next_frame = earliest(app->next_frame, errand_tick(&app->errand, session));
        }
    } while (session->requests.count > 0 || session->screens.count > screen_count);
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
    app->next_frame = earliest(app->next_frame, session->game->think(app->front, session));
    app->next_frame = earliest(app->next_frame, screen_stack_think(session));
}

millis app_deadline(const struct app *app)
{
    const struct session *session = &app->session;
    const struct seat *seat = &session->seats[OWN_SEAT];
    const millis rules = session_real_time(session, seat->rules->deadline(seat->state));
    const millis locks = earliest(earliest(app->settings_due, app->results.due), app->daily_due);
    return earliest(earliest(app->next_frame, rules),
                    earliest(locks, screen_stack_deadline(session)));
}

/* The first move claims the day, so that giving up and starting again gains nothing. */
static void store_daily(struct app *app)
{
    struct session *session = &app->session;
    const struct seat *seat = &session->seats[OWN_SEAT];
    const enum phase phase = seat_summary(seat).phase;
    struct error error;
    app->daily_due = NEVER;
    if (daily_day_of(seat) == NO_DAY || phase == app->daily_noted ||
        phase_is_over(app->daily_noted)) {
        return;
    }
    const enum attempt attempt = daily_file_note(session->game->spec->program, seat, false, &error);
    if (attempt == ATTEMPT_BUSY) {
        app->daily_due = session->now + LOCK_RETRY;
        return;
    }
    app->daily_noted = phase;
    if (attempt == ATTEMPT_FAILED) {
        session_notify(session, "%s", error.message);
    } else if (phase_is_over(phase) && !session_is_diverted(session)) {
        daily_open(session, true);
    }
}

/*
 * Settings, results and the daily standing are the things that may have to wait for a lock. At the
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
    store_daily(app);
    return app->settings_due != NEVER || app->results.due != NEVER || app->daily_due != NEVER;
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
    errand_broadcast(&app->errand, session);
    saves_update(&app->saves, session, &app->results);
    store_shared_files(app, false);
    const bool changed = screen_stack_work(session) || session->screens.count > screen_count ||
                         strcmp(notice.text, session->notice.text) != 0;
    if (changed) {
        app_settle(app);
    }
    return changed;
}

bool app_open(struct app *app, const struct launch *launch, millis now, struct error *error)
{
    *app = (struct app){
        .session =
            {
                .game = launch->game,
                .config = launch->config,
                .ticket = launch->ticket,
                .display = {.size = {FIRST_WIDTH, FIRST_HEIGHT}, .depth = DEPTH_RICH},
                .now = now,
                .random = random_seeded(launch->entropy, 0),
                .setup = header_copy(launch->setup),
            },
        .front = launch->front != NULL ? launch->front : launch->game->open(launch->arguments),
        .lasting = setup_lasting_lines(launch->arguments, launch->setup),
        .saves = saves_open(),
        .settings_due = NEVER,
        .daily_due = NEVER,
    };
    app->results = results_open(app->saves.syncer);
    session_restyle(&app->session);
    if (app_start_game(app, ORIGIN_NEW, &app->failure)) {
        errand_begin(&app->errand, &app->session);
        visit_launch(&app->session, launch->arguments);
        if (arguments_get(launch->arguments, "daily") != NULL) {
            daily_play(&app->session);
        }
        app_settle(app);
    }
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
    if (session->game->end != NULL) {
        session->game->end(app->front, session);
    }
    visit_end(&app->visit, session, true);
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
    visit_end(&app->visit, session, true);
    results_close(&app->results, session);
    saves_close(&app->saves, session);
    screen_stack_clear(session);
    errand_end(&app->errand, session);
    session->game->close(app->front);
    menu_free(&app->pause_menu);
    header_free(&app->lasting);
    session_free(session);
}
