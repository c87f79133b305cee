#include "app/app.h"

#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "app/screen_stack.h"
#include "base/language.h"
#include "base/number.h"
#include "cli/setup.h"
#include "screens/about.h"
#include "screens/confirm_leave.h"
#include "screens/games.h"
#include "screens/hall_of_fame.h"
#include "screens/help.h"
#include "screens/key_editor.h"
#include "screens/menu_bar.h"
#include "screens/message.h"
#include "screens/music_picker.h"
#include "screens/pause.h"
#include "screens/statistics.h"
#include "screens/viewer/viewer.h"
#include "session/settings.h"
#include "sys/clock.h"

enum {
    FIRST_WIDTH = 80,
    FIRST_HEIGHT = 24,
    LOCK_WAIT = 5000 /* ms, at the end of the program */
};

void app_pause(struct app *app)
{
    struct session *session = &app->session;
    const enum stage stage = session_stage(session);
    const enum pausing pausing = session->terms.pausing;
    const bool allowed = pausing == PAUSES_UNTIL_OVER
                             ? stage != STAGE_OVER
                             : pausing == PAUSES_UNDER_WAY && stage_is_under_way(stage);
    if (allowed && !session->pause_wanted) {
        pause_menu_reset(&app->pause_menu, session);
        session->pause_wanted = true;
        session->clock.paused = true;
    }
}

void app_interrupt(struct app *app)
{
    screen_stack_interrupt(&app->session);
    if (stage_is_under_way(session_stage(&app->session))) {
        app_pause(app);
    }
}

void app_release_key(struct app *app, uint32_t physical)
{
    struct session *session = &app->session;
    const int action = held_keys_release(&session->held, physical);
    if (action != NO_ACTION) {
        session->game->act(app->front, session, action, STROKE_RELEASE);
    }
}

void app_release_keys(struct app *app)
{
    while (app->session.held.count > 0) {
        app_release_key(app, app->session.held.keys[0].physical);
    }
}

static void do_shared_action(struct app *app, int action)
{
    static void (*const openers[ACTION_GAME])(struct session * session) = {
        [ACTION_HELP] = help_open,
        [ACTION_SCORES] = hall_of_fame_open,
        [ACTION_STATISTICS] = statistics_open,
        [ACTION_GAMES] = games_open,
        [ACTION_KEYS] = key_editor_open,
        [ACTION_MUSIC_START] = music_picker_open,
        [ACTION_MUSIC_STOP] = music_picker_stop,
        [ACTION_ABOUT] = about_open,
    };
    struct session *session = &app->session;
    switch (action) {
    case ACTION_NEW:
        session_post_new_game(session, ORIGIN_NEW);
        break;
    case ACTION_PAUSE:
        if (session->pause_wanted) {
            session->pause_wanted = false;
        } else {
            app_pause(app);
        }
        break;
    case ACTION_QUIT:
        session_post(session, (struct request){.kind = REQUEST_QUIT});
        break;
    case ACTION_MENU:
        menu_bar_open(session, app->front, 0);
        break;
    case ACTION_OPTIONS:
        session->game->menus->open_options(session);
        break;
    default:
        openers[action](session);
    }
}

void app_act(struct app *app, int action, enum stroke stroke)
{
    struct session *session = &app->session;
    const struct game *game = session->game;
    const bool ignores_pause =
        spec_action(game->spec, action)->opens_dialog || action == game->retry_action;
    if (action < ACTION_GAME) {
        if (stroke == STROKE_PRESS) {
            do_shared_action(app, action);
        }
    } else if (ignores_pause ? stroke == STROKE_PRESS : !session->pause_wanted) {
        game->act(app->front, session, action, stroke);
    } else if (action == game->resume_action && stroke == STROKE_PRESS) {
        session->pause_wanted = false;
    }
}

/* The game before is given up for a new one or a retry, and otherwise left to be resumed. */
static void play(struct app *app, struct seat *seats, int count, enum origin origin)
{
    struct session *session = &app->session;
    if (session->seat_count > 0) {
        session->game->end(app->front, session);
        saves_leave(&app->saves, session, origin == ORIGIN_NEW || origin == ORIGIN_RETRY);
    }
    session_take_seats(session, seats, count);
    saves_begin(&app->saves, session);
    session->game->begin(app->front, session, origin);
    if (origin == ORIGIN_RESUMED) {
        screens_close_all(&session->screens);
        app_pause(app);
    }
}

static bool start_game(struct app *app, enum origin origin, struct error *error)
{
    struct session *session = &app->session;
    struct header header = header_copy(&session->setup);
    if (header_get(&header, HEADER_SEED) == NULL) {
        header_set_seed(&header, random_next(&session->random));
    }
    header_set(&header, HEADER_DATE, number_plain(clock_date()).text);
    session->game->prepare(session->config, &header);
    struct seat seat;
    const bool started = seat_start(&seat, session->game->rules, &header, error);
    header_free(&header);
    if (started) {
        play(app, &seat, 1, origin);
    }
    return started;
}

static void restart(struct app *app, enum origin origin)
{
    struct error error;
    if (!start_game(app, origin, &error)) {
        session_notify(&app->session, "%s", error.message);
    }
}

/* The one way in which new games change their preset, so --seed and its like always stay. */
static void set_up(struct app *app, const struct preset *preset)
{
    struct header *setup = &app->session.setup;
    header_free(setup);
    *setup = preset_header(preset, app->session.config->spec);
    for (size_t i = 0; i < app->lasting.count; i++) {
        header_set(setup, app->lasting.fields[i].key, app->lasting.fields[i].value);
    }
}

static void choose_preset(struct app *app, int index)
{
    struct config *config = app->session.config;
    set_up(app, &config->presets[index]);
    memcpy(config->preset, config->presets[index].name, sizeof config->preset);
    restart(app, ORIGIN_NEW);
    app->settings_due = app->session.now;
}

/* A preset that the config no longer has, or a custom one, keeps the values it was played with. */
static void set_up_like(struct app *app, const struct header *header)
{
    const struct config *config = app->session.config;
    const char *name = header_get(header, HEADER_PRESET);
    if (name == NULL) {
        return;
    }
    const struct preset *known = config_preset(config, name);
    struct preset preset = known != NULL ? *known : (struct preset){0};
    if (known == NULL || strcasecmp(name, PRESET_CUSTOM) == 0) {
        struct error ignored;
        snprintf(preset.name, sizeof preset.name, "%s", name);
        if (!header_get_values(header, config->spec->preset, &preset.values, &ignored)) {
            return;
        }
    }
    set_up(app, &preset);
}

/* New games are then of its kind. */
static enum resume_result resume(struct app *app, const struct saved_game *game,
                                 struct error *error)
{
    struct live_log live;
    struct seat seat;
    const enum resume_result result =
        saves_take(&app->saves, &app->session, game, &live, &seat, error);
    if (result == RESUME_DONE) {
        set_up_like(app, &seat.log.header);
        play(app, &seat, 1, ORIGIN_RESUMED);
        saves_continue(&app->saves, live);
    }
    return result;
}

void app_resume_latest(struct app *app)
{
    struct saved_games games = {0};
    struct error damage = {""};
    archive_list(app->session.game->spec->program, SHELF_UNFINISHED, &games);
    enum resume_result result = RESUME_DECLINED;
    for (size_t i = 0; i < games.count && result != RESUME_DONE; i++) {
        struct error error;
        result = resume(app, &games.items[i], &error);
        if (result == RESUME_DAMAGED) {
            damage = error;
        } else if (result == RESUME_FAILED) {
            saves_warn(&app->saves, &app->session, &error);
        }
    }
    if (damage.message[0] != '\0') {
        message_open_unasked(&app->session, N_("Games"), damage.message);
    }
    saved_games_free(&games);
    app_settle(app);
}

static void refresh(struct app *app, enum origin origin)
{
    if (origin == ORIGIN_SETTINGS) {
        pause_menu_reset(&app->pause_menu, &app->session);
        app->settings_due = app->session.now;
    }
    app->session.game->begin(app->front, &app->session, origin);
}

static void tell_top_dialog(struct session *session, const char *message)
{
    dialog_set_message(&screens_top(&session->screens)->dialog, message);
    screens_outdate(&session->screens);
}

/* Whether the request would walk out on another person. If so, the player is asked or told. */
static bool stops_for_match(struct session *session, const struct request *request)
{
    if (request->confirmed || !session->terms.is_shared ||
        !stage_is_under_way(session_stage(session))) {
        return false;
    }
    if (request->kind == REQUEST_NEW_GAME || request->kind == REQUEST_PRESET) {
        confirm_leave_open(session, request);
    } else if (request->kind == REQUEST_RESUME) {
        tell_top_dialog(session, _("Finish or leave the match first."));
    } else if (request->kind == REQUEST_PLAY && request->origin == ORIGIN_RESUMED) {
        session_notify(session, "%s", _("Finish or leave the match first."));
    } else {
        return false;
    }
    return true;
}

static void carry_out(struct app *app, struct request *request)
{
    struct session *session = &app->session;
    struct error error;
    switch (request->kind) {
    case REQUEST_ACTION:
        if (request->action >= ACTION_GAME &&
            !spec_action(session->game->spec, request->action)->opens_dialog) {
            session->pause_wanted = false; /* it acts on the board */
        }
        app_act(app, request->action, STROKE_PRESS);
        break;
    case REQUEST_NEW_GAME:
        restart(app, request->origin);
        break;
    case REQUEST_PRESET:
        choose_preset(app, request->preset);
        break;
    case REQUEST_PLAY:
        play(app, request->seats, request->seat_count, request->origin);
        break;
    case REQUEST_REFRESH:
        refresh(app, request->origin);
        break;
    case REQUEST_RESUME:
        if (resume(app, &request->saved, &error) != RESUME_DONE) {
            tell_top_dialog(session, error.message);
        }
        break;
    case REQUEST_WATCH:
        app_interrupt(app);
        viewer_open(session, &request->seats[0]);
        break;
    case REQUEST_SAVE_REPLAY:
        saves_add_replay(&app->saves, &request->seats[0]);
        break;
    case REQUEST_RENAME:
        results_rename(&app->results, session, request->text);
        break;
    case REQUEST_QUIT:
        app->quitting = true;
        error_set(&app->failure, "%s", request->text);
        break;
    }
}

static void drain_requests(struct app *app)
{
    for (struct request request; requests_take(&app->session.requests, &request);) {
        if (!stops_for_match(&app->session, &request)) {
            carry_out(app, &request);
        }
        request_free(&request);
    }
}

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

static millis tick_game(struct app *app)
{
    struct session *session = &app->session;
    const bool covered = session->screens.count > 0 && session_stage(session) == STAGE_RUNNING;
    session->clock.paused =
        (session->pause_wanted || covered) && session->terms.pausing != PAUSES_NEVER;
    if (session_is_diverted(session)) {
        app_release_keys(app);
    }
    const unsigned effects = seat_take_effects(&session->seats[OWN_SEAT]);
    session->sounds |= effects;
    return session->game->tick(app->front, session, effects);
}

void app_settle(struct app *app)
{
    struct session *session = &app->session;
    int screen_count = 0;
    /* A tick may post a request, or open a screen that must be built before it is drawn. */
    do {
        session_sync(session);
        drain_requests(app);
        check_size(app);
        session->watches.count = 0;
        app->next_frame = screen_stack_settle(session);
        screen_count = session->screens.count;
        if (session->requests.count == 0) {
            app->next_frame = earliest(app->next_frame, tick_game(app));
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
    const millis locks = earliest(app->settings_due, results_deadline(&app->results));
    return earliest(earliest(app->next_frame, rules),
                    earliest(locks, screen_stack_deadline(session)));
}

/* Results and settings are the two things that may have to wait for a lock. */
static void store_shared_files(struct app *app, struct error *busy)
{
    struct session *session = &app->session;
    struct error error;
    if (session->now >= app->settings_due) {
        const bool again = settings_save(session, &error) == ATTEMPT_BUSY;
        app->settings_due = again ? session->now + LOCK_RETRY : NEVER;
        if (again) {
            error_set(busy, _("Settings are not saved: %s"), error.message);
        }
    }
    if (results_store(&app->results, session, &error) == ATTEMPT_BUSY) {
        *busy = error;
    }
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
    struct error busy;
    saves_update(&app->saves, session, &app->results);
    store_shared_files(app, &busy);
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
                .display = {.size = {FIRST_WIDTH, FIRST_HEIGHT}, .depth = DEPTH_RICH},
                .now = now,
                .random = random_seeded(launch->entropy, 0),
                .setup = header_copy(launch->setup),
            },
        .front = launch->game->open(launch->arguments),
        .lasting = setup_lasting_lines(launch->arguments, launch->setup),
        .saves = saves_open(),
        .settings_due = NEVER,
    };
    session_restyle(&app->session);
    if (start_game(app, ORIGIN_NEW, &app->failure)) {
        app_settle(app);
    }
    if (app->failure.message[0] != '\0') {
        *error = app->failure;
        app_close(app, &(struct error){""});
        return false;
    }
    settings_start(&app->session);
    app->settings_due = now;
    return true;
}

void app_end(struct app *app)
{
    struct session *session = &app->session;
    struct error busy;
    session->game->end(app->front, session);
    drain_requests(app);
    saves_set_aside(&app->saves, session, &app->results);
    store_shared_files(app, &busy);
}

bool app_close(struct app *app, struct error *error)
{
    struct session *session = &app->session;
    bool waiting = app->settings_due != NEVER || results_deadline(&app->results) != NEVER;
    for (millis waited = 0; waiting && waited < LOCK_WAIT; waited += LOCK_RETRY) {
        poll(NULL, 0, LOCK_RETRY);
        session->now += LOCK_RETRY;
        store_shared_files(app, error);
        waiting = app->settings_due != NEVER || results_deadline(&app->results) != NEVER;
    }
    saves_close(&app->saves, session);
    results_free(&app->results);
    screen_stack_clear(session);
    session->game->close(app->front);
    menu_free(&app->pause_menu);
    header_free(&app->lasting);
    session_free(session);
    return !waiting;
}
