#include "app/requests.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "app/actions.h"
#include "base/language.h"
#include "base/number.h"
#include "screens/confirm_leave.h"
#include "screens/daily.h"
#include "screens/message.h"
#include "screens/pause.h"
#include "screens/viewer/viewer.h"
#include "session/ghost.h"
#include "session/room_link.h"
#include "sys/clock.h"

/* The game before is given up for a new one or a retry, and otherwise left to be resumed. */
static void play(struct app *app, struct seat *seats, int count, enum origin origin)
{
    struct session *session = &app->session;
    if (origin != ORIGIN_ROOM) {
        visit_end(&app->visit, session, false);
        errand_drop_ghost(session);
    }
    if (session->seat_count > 0) {
        if (session->game->end != NULL) {
            session->game->end(app->front, session);
        }
        saves_leave(&app->saves, session, origin == ORIGIN_NEW || origin == ORIGIN_RETRY);
    }
    session_take_seats(session, seats, count);
    saves_begin(&app->saves, session);
    app->daily_noted = PHASE_READY;
    broadcast_restart(&app->errand.broadcast);
    if (session->ghost != NULL) {
        ghost_keep_up(session->ghost, &session->seats[OWN_SEAT]);
    }
    if (origin == ORIGIN_ROOM && (session->ghost != NULL || session->room->seated)) {
        session_count_down(session, (session->ghost != NULL ? session->ghost->starts_at
                                                            : session->room->client.starts_at) -
                                        session->now);
    }
    session->game->begin(app->front, session, origin);
    if (origin == ORIGIN_ROOM) {
        visit_set_terms(session);
    } else if (origin == ORIGIN_RESUMED) {
        screens_close_all(&session->screens);
        app_pause(app);
    }
}

bool app_start_game(struct app *app, enum origin origin, struct error *error)
{
    struct session *session = &app->session;
    struct header header = header_copy(&session->setup);
    if (header_get(&header, HEADER_SEED) == NULL) {
        header_set_seed(&header, random_next(&session->random));
    }
    header_set(&header, HEADER_DATE, number_plain(clock_date()).text);
    if (session->ticket != NULL && session->ticket->is_guest &&
        header_get(&header, HEADER_UNRANKED) == NULL) {
        header_set(&header, HEADER_UNRANKED, UNRANKED_GUEST);
    }
    if (session->game->prepare != NULL) {
        session->game->prepare(session->config, &header);
    }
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
    if (origin == ORIGIN_RETRY && daily_day_of(app->session.seats) != NO_DAY) {
        daily_retry(&app->session);
    } else if (!app_start_game(app, origin, &error)) {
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
    saves_recover(&app->saves, &app->session, &app->results);
    archive_list(app->session.game->spec->program, SHELF_UNFINISHED, &games);
    enum resume_result result = RESUME_DECLINED;
    for (size_t i = 0; i < games.count && result != RESUME_DONE; i++) {
        struct error error;
        result = resume(app, &games.items[i], &error);
        if (result == RESUME_DAMAGED) {
            damage = error;
        } else if (result == RESUME_FAILED) {
            saves_warn(&app->session, &error);
        }
    }
    if (damage.message[0] != '\0') {
        message_open_unasked(&app->session, N_("Games"), damage.message);
    }
    saved_games_free(&games);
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
    struct screen *top = screens_top(&session->screens);
    if (top == NULL) {
        session_notify(session, "%s", message);
        return;
    }
    dialog_set_message(&top->dialog, message);
    screens_outdate(&session->screens);
}

/* Whether the request would take the player out of a room. If so, they are asked or told. */
static bool stops_for_room(struct session *session, const struct request *request)
{
    if (request->confirmed || session->room == NULL || request->origin == ORIGIN_ROOM) {
        return false;
    }
    const bool walks_out = request->kind == REQUEST_QUIT && request->text[0] == '\0' &&
                           visit_lets_play(session) && !confirm_leave_is_open(session);
    if (request->kind == REQUEST_NEW_GAME || request->kind == REQUEST_PRESET || walks_out) {
        confirm_leave_open(session, request);
    } else if (request->kind == REQUEST_RESUME) {
        tell_top_dialog(session, _("Leave the room first."));
    } else if (request->kind == REQUEST_PLAY) {
        session_notify(session, "%s", _("Leave the room first."));
    } else {
        return false;
    }
    return true;
}

static void review(struct session *session)
{
    const struct seat *own = &session->seats[OWN_SEAT];
    struct seat replay;
    struct error error;
    if (session_stage(session) != STAGE_OVER) {
        session_notify(session, "%s", _("The review comes when the game is over"));
    } else if (seat_load(&replay, own->rules, &own->log, own->log.count, &error)) {
        viewer_open(session, &replay, true);
    } else {
        session_notify(session, "%s", error.message);
    }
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
        if (request->confirmed) {
            session->game->act(app->front, session, request->action, STROKE_PRESS);
        } else {
            app_act(app, request->action, STROKE_PRESS);
        }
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
        viewer_open(session, &request->seats[0], false);
        break;
    case REQUEST_REVIEW:
        review(session);
        break;
    case REQUEST_SAVE_REPLAY:
        saves_add_replay(&app->saves, &request->seats[0]);
        break;
    case REQUEST_RENAME:
        results_rename(&app->results, session, request->text);
        break;
    case REQUEST_QUIT:
        if (!app->quitting) {
            error_set(&app->failure, "%s", request->text);
        }
        app->quitting = true;
        break;
    }
}

void app_drain_requests(struct app *app)
{
    for (struct request request; requests_take(&app->session.requests, &request);) {
        if (!stops_for_room(&app->session, &request) &&
            !confirm_giving_up(&app->session, &request)) {
            carry_out(app, &request);
        }
        request_free(&request);
    }
}
