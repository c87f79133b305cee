#include "app/results.h"

#include <string.h>

#include "base/language.h"
#include "base/utf8.h"
#include "screens/name_prompt.h"
#include "session/late_input.h"
#include "session/scores.h"
#include "store/record_file.h"
#include "sys/clock.h"

static bool take_outcome(struct app *app, struct outcome *outcome)
{
    const struct seat *seat = &app->match.seat;
    struct table_key key;
    app->match.counted = true;
    if (app->match.unrecorded || !seat_is_ranked(seat) || !scores_key_of(app->game, seat, &key)) {
        return false;
    }
    *outcome = outcome_of(&key, seat_summary(seat));
    outcome->record.date = clock_date();
    memcpy(outcome->record.replay, app->saves.replay.name, sizeof outcome->record.replay);
    utf8_clean(outcome->record.name, sizeof outcome->record.name,
               config_text(app->config, SETTING_NAME));
    return true;
}

static void build_news(struct app *app, struct screen *screen)
{
    (void)app;
    page_add(&screen->dialog.page, LINE_TEXT, "%s", buffer_text(&screen->text));
    dialog_add_button(&screen->dialog, N_("OK"), BUTTON_CLOSE);
}

void results_show_news(struct app *app, const char *title, const char *text)
{
    static const struct screen_type news = {.build = build_news, .intercept = late_input_drop};
    struct screen *screen = screen_open(app, &news);
    dialog_set_title(&screen->dialog, _(title));
    buffer_add(&screen->text, text);
}

static void report_failure(struct app *app, struct error *error)
{
    error_prefix(error, "%s", _("Not recorded"));
    if (app->failed_to_file) {
        app_notify(app, "%s", error->message);
    } else {
        results_show_news(app, app->game->scores_title, error->message);
    }
    app->failed_to_file = true;
}

static void announce(struct app *app, const struct outcome *outcome, int place, const char *note)
{
    if (place != NO_PLACE) {
        app->last_placed = *outcome;
        app->last_place = place;
    }
    if (place == 0) {
        name_prompt_open(app, note);
    } else if (note[0] != '\0') {
        results_show_news(app, app->game->scores_title, note);
    } else if (place != NO_PLACE) {
        app_notify(app, _("Place %d in the hall of fame"), place + 1);
    }
}

static void file_game(struct app *app)
{
    struct outcome outcome;
    if (!take_outcome(app, &outcome)) {
        return;
    }
    int place = NO_PLACE;
    struct error note;
    if (record_file_add(app->game->spec->program, &outcome, &place, &note)) {
        announce(app, &outcome, place, note.message);
    } else if (!app->saves.failed) {
        report_failure(app, &note);
    }
    app->notice_held_until = app->now + LATE_INPUT_TIME;
}

void results_settle(struct app *app)
{
    if (!phase_is_over(match_phase(&app->match))) {
        return;
    }
    /* The log goes first, so that no crash leaves a counted game to be resumed. */
    saves_finish(app);
    if (!app->match.counted) {
        file_game(app);
    }
}

void results_abandon(struct app *app)
{
    saves_finish(app);
    const bool begun = app->match.seat.state != NULL && match_phase(&app->match) != PHASE_READY;
    if (begun && !app->match.counted) {
        file_game(app);
    }
}
