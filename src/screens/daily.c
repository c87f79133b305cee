#include "screens/daily.h"

#include <limits.h>

#include "base/language.h"
#include "base/memory.h"
#include "session/scores.h"
#include "session/session.h"
#include "store/config_reader.h"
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

bool daily_deal(const struct game *game, int day, uint64_t seed, struct header *header,
                struct error *error)
{
    struct config shipped;
    config_defaults(&shipped, game->spec);
    *header = preset_header(config_preset(&shipped, game->daily->preset), game->spec);
    config_release(&shipped);
    header_set_seed(header, seed);
    header_set(header, HEADER_DAILY, number_plain(day).text);
    header_set(header, HEADER_UNRANKED, HEADER_DAILY);
    return game->daily->deal == NULL || game->daily->deal(header, error);
}

static void start_attempt(struct session *session, int day, uint64_t seed, bool first,
                          enum origin origin)
{
    const struct game *game = session->game;
    const struct ticket *ticket = session->ticket;
    struct header header;
    struct seat seat;
    struct error error;
    const bool dealt = daily_deal(game, day, seed, &header, &error);
    if (first) {
        header_set(&header, HEADER_ATTEMPT,
                   number_plain(random_below(&session->random, INT_MAX)).text);
    }
    header_set(&header, HEADER_DATE, number_plain(clock_date()).text);
    if (dealt && seat_start(&seat, game->rules, &header, &error)) {
        if (ticket != NULL && game->daily->start != NULL) {
            game->daily->start(&seat);
        }
        session_post_play(session, seat, origin);
    } else {
        session_notify(session, "%s", error.message);
    }
    header_free(&header);
}

/* False if it is not among the unfinished games. */
static bool resume_first_attempt(struct session *session, const struct daily_standing *standing)
{
    struct saved_games games = {0};
    bool found = daily_counts(standing, &session->seats[OWN_SEAT]);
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

void daily_retry(struct session *session)
{
    const struct seat *seat = &session->seats[OWN_SEAT];
    const bool untouched = seat_summary(seat).phase == PHASE_READY;
    uint64_t seed = 0;
    struct error ignored;
    header_get_seed(&seat->log.header, &seed, &ignored);
    start_attempt(session, daily_day_of(seat), seed, untouched && daily_is_first_attempt(seat),
                  ORIGIN_RETRY);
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
    if (state->unasked && has_result(state) && daily_counts(&state->standing, session->seats)) {
        daily_write_result(session->game->spec->program, &state->standing, &session->exit_text);
        buffer_add_char(&session->exit_text, '\n');
    }
}

void daily_open(struct session *session, bool unasked)
{
    static const struct screen_type type = {
        .build = build, .respond = respond, .intercept = intercept};
    const int day = unasked ? daily_day_of(session->seats) : clock_day();
    screen_defer(
        session_open_screen(session, &type, NEW_WITH(struct daily_dialog, unasked, .day = day)),
        read_standing);
}
