#include "screens/daily.h"

#include <limits.h>

#include "base/language.h"
#include "base/memory.h"
#include "session/session.h"
#include "store/daily_file.h"
#include "store/live_log.h"
#include "sys/clock.h"

enum {
    BUTTON_PLAY,
    BUTTON_COPY,
    DATE_LENGTH = sizeof "2026-12-25" - 1
};

struct daily_dialog {
    bool unasked;
    int day; /* that it is about */
    struct daily_standing standing;
};

static void start_attempt(struct session *session, int day, uint64_t seed, bool first,
                          enum origin origin)
{
    struct header header;
    struct error error;
    if (!game_deal_daily(session->game, day, seed, &header, &error)) {
        session_notify(session, "%s", error.message);
        header_free(&header);
        return;
    }
    if (first) {
        header_set(&header, HEADER_ATTEMPT,
                   number_plain(random_below(&session->random, INT_MAX)).text);
    }
    session_play(session, &header, origin, BY_HEADER);
}

/* False if it is not among the unfinished games. */
static bool resume_first_attempt(struct session *session, const struct daily_standing *standing)
{
    struct saved_games games = {0};
    bool found = daily_counts(standing, &session->seat);
    archive_list(session->game->spec->program, SHELF_UNFINISHED, &games);
    for (size_t i = 0; i < games.count && !found; i++) {
        struct seat seat;
        struct error ignored;
        found = saved_game_load(&games.items[i], session->game->rules, &seat, &ignored) &&
                daily_counts(standing, &seat);
        if (found) {
            session_post(session, (struct request){REQUEST_RESUME, .saved = games.items[i]});
        }
        seat_free(&seat);
    }
    saved_games_free(&games);
    return found;
}

void daily_play(struct session *session)
{
    struct daily_standing standing;
    struct error ignored;
    daily_file_read(session->game->spec->program, &standing, &ignored);
    const int today = clock_day();
    const bool under_way = standing.day == today && standing.result == DAILY_OPEN;
    uint64_t seed = daily_seed(session->game->spec->program, today, "");
    if (session->ticket != NULL && !daily_seeds_find(&session->ticket->dailies, today, &seed)) {
        session_notify(session, "%s", _("Quit to the lobby first, to get today's challenge"));
    } else if (!under_way || !resume_first_attempt(session, &standing)) {
        start_attempt(session, today, seed, standing.day != today, ORIGIN_GIVEN);
    }
}

static bool has_result(const struct daily_dialog *state)
{
    return state->standing.day == state->day && state->standing.result != DAILY_OPEN;
}

void daily_write_result(const char *program, const struct daily_standing *standing,
                        struct buffer *out)
{
    buffer_printf(out, _("%s daily %.*s: "), program, DATE_LENGTH,
                  date_universal((int64_t)standing->day * SECONDS_PER_DAY).text);
    if (standing->result == DAILY_SOLVED) {
        buffer_printf(out, _("%s s, streak %d"), number_seconds(standing->time).text,
                      standing->streak);
    } else {
        buffer_add(out, _("missed"));
    }
}

static void build(const struct session *session, struct screen *screen)
{
    const struct daily_dialog *state = screen->state;
    const bool tried = state->standing.day >= state->day;
    struct dialog *dialog = &screen->dialog;
    struct page *page = &dialog->page;
    dialog_set_title(dialog, _("Daily challenge"));
    page_add(page, LINE_TEXT, "%s", _(session->game->daily->summary));
    page_add(page, LINE_NOTE, "%s",
             _("Only your first attempt counts. A new one comes at midnight UTC."));
    page_add_gap(page);
    if (has_result(state)) {
        struct buffer line = {0};
        daily_write_result(session->game->spec->program, &state->standing, &line);
        page_add(page, LINE_HEADING, "%s", buffer_text(&line));
        buffer_free(&line);
        dialog_add_button(dialog, N_("Copy"), BUTTON_COPY);
    } else if (tried) {
        page_add(page, LINE_TEXT, "%s", _("Your first attempt has not ended. Play continues it."));
    }
    page_add(page, LINE_TEXT, _("Days solved in a row: %d. Your best: %d."),
             daily_streak(&state->standing, state->day), state->standing.best_streak);
    dialog_add_button(
        dialog, has_result(state) && state->day == clock_day() ? N_("Play it again") : N_("Play"),
        BUTTON_PLAY);
    dialog_add_button(dialog, N_("Close"), BUTTON_CLOSE);
}

static void play(struct session *session, struct screen *screen)
{
    screen_close(screen);
    daily_play(session);
}

static void respond(struct session *session, struct screen *screen, struct response response)
{
    if (response.id == BUTTON_PLAY) {
        screen_defer(screen, play);
        return;
    }
    const struct daily_dialog *state = screen->state;
    struct buffer line = {0};
    daily_write_result(session->game->spec->program, &state->standing, &line);
    session_copy(session, buffer_text(&line));
    session_notify(session, "%s", _("Copied, if the terminal allows that"));
    buffer_free(&line);
}

static bool intercept(struct session *session, struct screen *screen, const struct event *event)
{
    const struct daily_dialog *state = screen->state;
    const bool quits = event->kind == EVENT_KEY &&
                       keymap_lookup(&session->config->live_keys, event->key.key) == ACTION_QUIT;
    return state->unasked && !quits && screen_drops_late_input(screen, event, session->now);
}

static void read_standing(struct session *session, struct screen *screen)
{
    struct daily_dialog *state = screen->state;
    struct error error;
    if (!daily_file_read(session->game->spec->program, &state->standing, &error)) {
        dialog_set_message(&screen->dialog, error.message);
    }
    if (state->unasked && has_result(state) && daily_counts(&state->standing, &session->seat)) {
        daily_write_result(session->game->spec->program, &state->standing, &session->exit_text);
        buffer_add_char(&session->exit_text, '\n');
    }
}

/* Right after the game, `unasked`, it also has the line of result printed at exit. */
static void open_dialog(struct session *session, bool unasked)
{
    static const struct screen_type type = {
        .build = build, .respond = respond, .intercept = intercept};
    const int day = unasked ? daily_day_of(&session->seat) : clock_day();
    screen_defer(
        session_open_screen(session, &type, NEW_WITH(struct daily_dialog, unasked, .day = day)),
        read_standing);
}

void daily_open(struct session *session)
{
    open_dialog(session, false);
}

struct daily {
    enum phase noted; /* how far the game is in the player's file */
};

/* In an arcade nobody may study the game before the clock runs. */
static void begin(void *state, struct session *session, enum origin origin)
{
    (void)state;
    if (session->ticket != NULL && session->game->daily->starts_at_once &&
        origin != ORIGIN_UNDONE) {
        session_count_down(session, 0);
    }
}

static bool leave_question(const void *state, const struct session *session,
                           const struct request *request, struct leave_question *question)
{
    (void)state;
    const bool gives_up = request->kind == REQUEST_ACTION
                              ? actions_include(session->game->daily->spoilers, request->action)
                              : request_gives_up(request);
    *question = (struct leave_question){
        _("Give up the daily challenge?"),
        _("Only your first attempt counts, and this would make it a miss."), N_("Give up")};
    return gives_up && session_stage(session) == STAGE_RUNNING &&
           daily_is_first_attempt(&session->seat);
}

static bool retry(void *state, struct session *session, enum origin origin)
{
    (void)state;
    const struct seat *seat = &session->seat;
    const bool untouched = seat_summary(seat).phase == PHASE_READY;
    uint64_t seed = 0;
    struct error ignored;
    if (origin != ORIGIN_RETRY) {
        return false;
    }
    header_get_seed(&seat->log.header, &seed, &ignored);
    start_attempt(session, daily_day_of(seat), seed, untouched && daily_is_first_attempt(seat),
                  ORIGIN_RETRY);
    return true;
}

/* The first move claims the day, so that giving up and starting again gains nothing. */
static millis store(void *state, struct session *session)
{
    struct daily *daily = state;
    const struct seat *seat = &session->seat;
    const enum phase phase = seat_summary(seat).phase;
    struct error error;
    if (phase == daily->noted || phase_is_over(daily->noted)) {
        return NEVER;
    }
    const enum attempt attempt = daily_file_note(session->game->spec->program, seat, false, &error);
    if (attempt == ATTEMPT_BUSY) {
        return session->now + LOCK_RETRY;
    }
    daily->noted = phase;
    if (attempt == ATTEMPT_FAILED) {
        session_notify(session, "%s", error.message);
    } else if (phase_is_over(phase) && !session_input_is_blocked(session)) {
        open_dialog(session, true);
    }
    return NEVER;
}

static void write_status(const void *state, const struct session *session, struct buffer *out)
{
    (void)state;
    const struct seat *seat = &session->seat;
    session_write_preset(session, &seat->log.header, out);
    buffer_join(out, " · ", daily_is_first_attempt(seat) ? _("Daily challenge") : _("unranked"));
}

struct activity daily_activity(void)
{
    static const struct activity_type type = {.is_saved = true,
                                              .begin = begin,
                                              .leave_question = leave_question,
                                              .retry = retry,
                                              .store = store,
                                              .write_status = write_status};
    return (struct activity){&type, NEW_WITH(struct daily, PHASE_READY)};
}
