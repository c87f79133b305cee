#include "screens/daily.h"

#include <limits.h>

#include "base/language.h"
#include "base/memory.h"
#include "screens/message.h"
#include "session/session.h"
#include "store/daily_file.h"
#include "store/live_log.h"
#include "sys/clock.h"

enum {
    BUTTON_PLAY,
    BUTTON_COPY,
    MINUTES_PER_HOUR = 60,
    DATE_LENGTH = sizeof "2026-12-25" - 1
};

struct daily_dialog {
    bool unasked;
    struct daily_standing standing;
};

static bool deal(struct session *session, int day, uint64_t seed, struct header *header)
{
    struct error error;
    const bool dealt = game_deal_daily(session->game, day, seed, header, &error);
    if (!dealt) {
        session_notify(session, "%s", error.message);
        header_free(header);
    }
    return dealt;
}

static void play_again(struct session *session, int day, uint64_t seed, enum origin origin)
{
    struct header header;
    if (deal(session, day, seed, &header)) {
        session_play(session, &header, origin, BY_HEADER);
    }
}

/* False, with the cause, unless the day now belongs to this attempt. */
static bool claim_day(const char *program, struct daily_attempt attempt, struct error *error)
{
    struct daily_standing standing;
    return daily_file_note(program, attempt, error) == ATTEMPT_DONE &&
           daily_file_read(program, attempt.day, &standing, error) &&
           ((standing.attempt.number == attempt.number && standing.attempt.result == DAILY_OPEN) ||
            error_set(error, _("Another %s has taken this game"), program));
}

/* Its log and its claim are both on the disk before anything of it is shown. */
static void begin_first_attempt(struct session *session, int day, uint64_t seed)
{
    const char *program = session->game->spec->program;
    const struct daily_attempt attempt = {day, (int)(session->entropy() % INT_MAX),
                                          .result = DAILY_OPEN};
    const struct saved_game saved = archive_new_game(program, SHELF_UNFINISHED);
    struct header header;
    struct error error;
    if (!deal(session, day, seed, &header)) {
        return;
    }
    header_set(&header, HEADER_ATTEMPT, number_plain(attempt.number).text);
    header_set(&header, HEADER_DATE, number_plain(clock_date()).text);
    header_set_start(&header, session->epoch + session->now, session->now);
    if (saved_game_create(&saved, session->game->rules, &header, &error) &&
        claim_day(program, attempt, &error)) {
        session_post(session,
                     (struct request){REQUEST_RESUME, .origin = ORIGIN_GIVEN, .saved = saved});
    } else {
        saved_game_delete(&saved, program, &(struct error){""});
        daily_file_note(program,
                        (struct daily_attempt){day, attempt.number, .result = DAILY_UNTRIED},
                        &(struct error){""});
        error_lead_with_cause(&error);
        error_prefix(&error, "%s", _("The daily challenge cannot be recorded now"));
        message_open(session, N_("Daily challenge"), error.message);
    }
    header_free(&header);
}

static bool find_first_attempt(const struct game *game, const struct daily_standing *standing,
                               enum shelf shelf, struct saved_game *found)
{
    struct saved_games games = {0};
    bool is_found = false;
    archive_list(game->spec->program, shelf, &games);
    for (size_t i = 0; i < games.count && !is_found; i++) {
        struct seat seat;
        struct error ignored;
        *found = games.items[i];
        is_found =
            saved_game_load(found, game->rules, &seat, &ignored) && daily_counts(standing, &seat);
        seat_free(&seat);
    }
    saved_games_free(&games);
    return is_found;
}

/* False if its log is gone, which makes it a miss. */
static bool continue_first_attempt(struct session *session, const struct daily_standing *standing)
{
    struct saved_game saved;
    struct daily_attempt missed = standing->attempt;
    if (daily_counts(standing, &session->seat) && session_stage(session) != STAGE_OVER) {
        return true;
    }
    if (find_first_attempt(session->game, standing, SHELF_UNFINISHED, &saved)) {
        session_post(session,
                     (struct request){REQUEST_RESUME, .origin = ORIGIN_RESUMED, .saved = saved});
        return true;
    }
    if (find_first_attempt(session->game, standing, SHELF_PENDING, &saved) ||
        find_first_attempt(session->game, standing, SHELF_FORFEITED, &saved)) {
        message_open(session, N_("Daily challenge"),
                     _("Your first attempt has yet to be recorded."));
        return true;
    }
    missed.result = DAILY_MISSED;
    daily_file_note(session->game->spec->program, missed, &(struct error){""});
    return false;
}

void daily_play(struct session *session)
{
    const char *program = session->game->spec->program;
    const int today = clock_day();
    struct daily_standing standing;
    struct error ignored;
    daily_file_read(program, today, &standing, &ignored);
    uint64_t seed = daily_seed(program, today, "");
    if (session->ticket != NULL && !daily_seeds_find(&session->ticket->dailies, today, &seed)) {
        session_notify(session, "%s", _("Quit to the lobby first, to get today's challenge"));
    } else if (standing.attempt.result == DAILY_UNTRIED) {
        begin_first_attempt(session, today, seed);
    } else if (standing.attempt.result != DAILY_OPEN ||
               !continue_first_attempt(session, &standing)) {
        play_again(session, today, seed, ORIGIN_GIVEN);
    }
}

void daily_write_result(const char *program, const struct daily_standing *standing,
                        struct buffer *out)
{
    buffer_printf(out, _("%s daily %.*s: "), program, DATE_LENGTH,
                  date_universal((int64_t)standing->attempt.day * SECONDS_PER_DAY).text);
    if (standing->attempt.result == DAILY_SOLVED) {
        buffer_printf(out, _("%s s, streak %d"), number_seconds(standing->attempt.time).text,
                      standing->streak);
    } else {
        buffer_add(out, _("missed"));
    }
}

void daily_add_next(struct page *page)
{
    const int minutes =
        (int)((SECONDS_PER_DAY - clock_date() % SECONDS_PER_DAY + SECONDS_PER_MINUTE - 1) /
              SECONDS_PER_MINUTE);
    page_add(page, LINE_NOTE, _("The next challenge comes in %d h %d min, at midnight UTC."),
             minutes / MINUTES_PER_HOUR, minutes % MINUTES_PER_HOUR);
}

static void build(const struct session *session, struct screen *screen)
{
    const struct daily_dialog *state = screen->state;
    const struct daily_attempt attempt = state->standing.attempt;
    const bool has_result = !daily_is_ahead(&state->standing);
    struct dialog *dialog = &screen->dialog;
    struct page *page = &dialog->page;
    dialog_set_title(dialog, _("Daily challenge"));
    page_add(page, LINE_TEXT, "%s", _(session->game->daily->summary));
    daily_add_next(page);
    page_add_gap(page);
    if (has_result) {
        struct buffer line = {0};
        daily_write_result(session->game->spec->program, &state->standing, &line);
        page_add(page, LINE_HEADING, "%s", buffer_text(&line));
        buffer_free(&line);
        dialog_add_button(dialog, N_("Copy"), BUTTON_COPY);
    } else if (daily_counts(&state->standing, &session->seat) &&
               session_stage(session) == STAGE_OVER) {
        page_add(page, LINE_TEXT, "%s", _("Your first attempt has yet to be recorded."));
    } else if (attempt.result == DAILY_OPEN) {
        page_add(page, LINE_TEXT, "%s", _("Your first attempt has not ended. Play continues it."));
    } else {
        page_add(page, LINE_TEXT, "%s",
                 _("Only your first attempt counts, and it begins when you press Play."));
    }
    page_add(page, LINE_TEXT, _("Days solved in a row: %d. Your best: %d."), state->standing.streak,
             state->standing.best_streak);
    dialog_add_button(dialog, has_result && attempt.day == clock_day() ? N_("Retry") : N_("Play"),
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
    const bool quits = session_is_quit_key(session, event);
    return state->unasked && !quits && screen_drops_late_input(screen, event, session->now);
}

static void read_standing(struct session *session, struct screen *screen)
{
    struct daily_dialog *state = screen->state;
    struct error error;
    if (!daily_file_read(session->game->spec->program, state->standing.attempt.day,
                         &state->standing, &error)) {
        dialog_set_message(&screen->dialog, error.message);
    }
    if (state->unasked && !daily_is_ahead(&state->standing) &&
        daily_counts(&state->standing, &session->seat)) {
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
    screen_defer(session_open_screen(session, &type,
                                     NEW_WITH(struct daily_dialog, unasked,
                                              .standing.attempt = {day, .result = DAILY_UNTRIED})),
                 read_standing);
}

void daily_open(struct session *session)
{
    open_dialog(session, false);
}

struct daily {
    bool checked; /* the file has been asked whether this is the day's first attempt */
    bool shown;   /* the dialog after the game has been */
};

/*
 * A first attempt is stored with the time of its claim, which its real start then replaces. If that
 * never reached the disk, the time since the claim counts. Nobody may study a board before then.
 */
static void begin(void *state, struct session *session, enum origin origin)
{
    (void)state;
    if (stage_of(&session->seat) == STAGE_READY && origin == ORIGIN_RESUMED) {
        session->clock.owes_pause = true;
    } else if (stage_of(&session->seat) == STAGE_READY) {
        header_remove(&session->seat.log.header, HEADER_BEGAN);
    }
    if (session->game->daily->starts_at_once && origin != ORIGIN_UNDONE) {
        session_count_down(session, 0);
    }
}

/* Before the start there is no question to ask, and help would show what is still hidden. */
static const char *refuses(const void *state, const struct session *session, int action)
{
    (void)state;
    return stage_of(&session->seat) == STAGE_READY && session->game->is_help(session, action)
               ? ""
               : NULL;
}

static bool leave_question(const void *state, const struct session *session,
                           const struct request *request, struct leave_question *question)
{
    (void)state;
    const struct game *game = session->game;
    const bool gives_up = request->kind == REQUEST_ACTION
                              ? game->is_help(session, request->action) ||
                                    request->action == game->daily->retry_action
                              : request_gives_up(request);
    *question = (struct leave_question){
        _("Give up the daily challenge?"),
        _("Only your first attempt counts, and this would make it a miss."), .yes = N_("Give up")};
    return gives_up && session_stage(session) == STAGE_RUNNING &&
           daily_is_first_attempt(&session->seat);
}

/* A first attempt that has not begun is as fresh as it can be. */
static bool retry(void *state, struct session *session, enum origin origin)
{
    (void)state;
    const struct seat *seat = &session->seat;
    uint64_t seed = 0;
    struct error ignored;
    if (origin == ORIGIN_RETRY &&
        (stage_of(seat) != STAGE_READY || !daily_is_first_attempt(seat))) {
        header_get_seed(&seat->log.header, &seed, &ignored);
        play_again(session, daily_day_of(seat), seed, ORIGIN_RETRY);
    }
    return origin == ORIGIN_RETRY;
}

/* A crash can leave a log whose claim was never written, or one that has had its result. */
static void check_claim(struct session *session)
{
    const char *program = session->game->spec->program;
    struct seat *seat = &session->seat;
    struct daily_attempt attempt = daily_attempt_of(seat);
    struct daily_standing standing;
    struct error ignored;
    /* An arcade keeps a day's replays from the player only until the next day ends. */
    attempt.result =
        session->ticket != NULL && attempt.day < clock_day() - 1 ? DAILY_MISSED : DAILY_OPEN;
    if (attempt.day != NO_DAY && stage_of(seat) != STAGE_OVER &&
        !claim_day(program, attempt, &ignored) &&
        daily_file_read(program, attempt.day, &standing, &ignored) &&
        (!daily_counts(&standing, seat) || !daily_is_ahead(&standing))) {
        header_remove(&seat->log.header, HEADER_ATTEMPT);
        seat->revision++;
    }
}

/* The app counts the game from its log. This only waits for that, to show the result. */
static millis store(void *state, struct session *session)
{
    struct daily *daily = state;
    struct daily_standing standing;
    struct error ignored;
    if (!daily->checked) {
        daily->checked = true;
        check_claim(session);
    }
    if (!daily->shown && session_stage(session) == STAGE_OVER &&
        !session_input_is_blocked(session) &&
        daily_file_read(session->game->spec->program, daily_day_of(&session->seat), &standing,
                        &ignored) &&
        !daily_is_ahead(&standing)) {
        daily->shown = true;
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
                                              .refuses = refuses,
                                              .leave_question = leave_question,
                                              .retry = retry,
                                              .store = store,
                                              .write_status = write_status};
    return (struct activity){&type, NEW(struct daily)};
}
