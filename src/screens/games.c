#include "screens/games.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/app.h"
#include "base/language.h"
#include "base/number.h"
#include "base/utf8.h"
#include "screens/confirm_leave.h"
#include "screens/viewer/viewer.h"
#include "session/dates.h"

/* The date, the level or mode, and the outcome. */
#define ROW_START PAGE_SPARE "%s\t" PAGE_CUT "%s\t" PAGE_CUT "%s\t"

enum {
    BUTTON_NEWER,
    BUTTON_OLDER,
    BUTTON_DELETE
};

static bool is_in_hand(const struct app *app, const struct saved_game *game)
{
    return game->shelf == SHELF_UNFINISHED && strcmp(game->name, app->saves.live.game.name) == 0;
}

static struct numeral date_of(const struct header *header)
{
    const char *text = header_get(header, HEADER_DATE);
    int64_t date = 0;
    const bool dated = text != NULL && number_parse(text, 0, INT64_MAX, &date);
    return dated ? date_minute(date) : (struct numeral){"-"};
}

static const char *result_of(const struct app *app, const struct saved_game *game, enum phase phase)
{
    if (phase_is_over(phase)) {
        return phase == PHASE_WON ? _("won") : _("lost");
    }
    if (game->shelf == SHELF_REPLAYS) {
        return _("given up");
    }
    return is_in_hand(app, game) ? _("in play") : _("unfinished");
}

static char *describe(struct app *app, const struct saved_game *game)
{
    struct buffer row = {0};
    struct seat seat;
    struct error error;
    if (!saved_game_load(game, app->game->rules, &seat, &error)) {
        buffer_printf(&row, ROW_START, "-", "-", _("unreadable"));
        return buffer_take(&row);
    }
    const struct summary summary = seat_summary(&seat);
    const char *name = header_get(&seat.log.header, HEADER_PRESET);
    const struct preset *preset = name != NULL ? config_preset(app->config, name) : NULL;
    char title[NAME_SIZE] = "-";
    if (name != NULL) {
        utf8_clean(title, sizeof title, preset != NULL ? preset_title(preset) : name);
    }
    buffer_printf(&row, ROW_START PAGE_RIGHT "%s", date_of(&seat.log.header).text, title,
                  result_of(app, game, summary.phase), number_clock(summary.time, 1).text);
    if (summary.ranking == RANKING_SCORE) {
        app->games.scored = true;
        buffer_printf(&row, "\t" PAGE_RIGHT "%s", number_grouped(summary.score).text);
    }
    seat_free(&seat);
    return buffer_take(&row);
}

static void free_page(struct games_list *list)
{
    saved_games_free(&list->games);
    for (size_t row = 0; row < GAMES_PER_PAGE; row++) {
        free(list->rows[row]);
    }
    *list = (struct games_list){0};
}

/* Turns to the page that holds game number `index`, or else to the last. */
static void turn_to(struct app *app, size_t index)
{
    struct games_list *list = &app->games;
    const char *program = app->game->rules->name;
    const size_t unfinished = archive_count(program, SHELF_UNFINISHED);
    free_page(list);
    list->total = unfinished + archive_count(program, SHELF_REPLAYS);
    const size_t last = list->total > 0 ? list->total - 1 : 0;
    list->first = (index < last ? index : last) / GAMES_PER_PAGE * GAMES_PER_PAGE;
    archive_list_part(program, SHELF_UNFINISHED, list->first, GAMES_PER_PAGE, &list->games);
    archive_list_part(program, SHELF_REPLAYS,
                      list->first > unfinished ? list->first - unfinished : 0,
                      GAMES_PER_PAGE - list->games.count, &list->games);
    for (size_t row = 0; row < list->games.count; row++) {
        list->rows[row] = describe(app, &list->games.items[row]);
    }
}

static void load(struct app *app)
{
    turn_to(app, app->games.first);
}

static const struct saved_game *game_at(const struct app *app, int row)
{
    return &app->games.games.items[row];
}

/* The question has a row as its subject, and lies on top of the list. */

static void build_question(struct app *app, struct screen *screen)
{
    struct dialog *dialog = &screen->dialog;
    dialog_set_title(dialog, _("Delete"));
    page_add(&dialog->page, LINE_TEXT, "%s", _("Delete this game for good?"));
    page_add(&dialog->page, LINE_ROW, "%s", app->games.rows[screen->subject]);
    dialog_add_button(dialog, N_("Cancel"), BUTTON_CLOSE);
    dialog_add_button(dialog, N_("Delete"), BUTTON_DELETE);
}

static void delete_game(struct app *app, struct screen *screen, struct response response)
{
    (void)response;
    struct error error;
    const bool deleted =
        saved_game_delete(game_at(app, screen->subject), app->game->rules->name, &error);
    screen_close(screen);
    dialog_set_message(&screens_top(&app->screens)->dialog, deleted ? "" : error.message);
    load(app);
    screens_outdate(&app->screens);
}

static void ask_to_delete(struct app *app, struct screen *screen, int row)
{
    static const struct screen_type question = {.build = build_question, .respond = delete_game};
    screen->option = false;
    screen->stale = true;
    if (is_in_hand(app, game_at(app, row))) {
        dialog_set_message(&screen->dialog, _("This game is in play"));
    } else {
        screen_open(app, &question)->subject = row;
    }
}

/* In the list, screen->option says that the next game to be chosen is to be deleted. */

static void write_rows(const struct games_list *list, struct page *page)
{
    page_add(page, LINE_COLUMNS, "%s\t%-12s\t%-10s\t" PAGE_RIGHT "%s\t" PAGE_RIGHT "%s", _("Date"),
             _("Game"), _("Outcome"), _("Time"), list->scored ? _("Score") : "");
    for (int row = 0; row < GAMES_PER_PAGE; row++) {
        if (list->rows[row] != NULL) {
            page_add(page, LINE_ROW, "%s", list->rows[row]);
            page_offer(page, row);
        } else if (list->first > 0) {
            page_add_gap(page); /* so that the buttons stay under the mouse */
        }
    }
    page_add_gap(page);
}

static void build(struct app *app, struct screen *screen)
{
    const struct games_list *list = &app->games;
    struct dialog *dialog = &screen->dialog;
    struct buffer title = {0};
    buffer_add(&title, _("Games"));
    dialog_add_button(dialog, N_("Close"), BUTTON_CLOSE);
    if (list->games.count == 0) {
        page_add(&dialog->page, LINE_NOTE, "%s", _("No games yet."));
    } else {
        write_rows(list, &dialog->page);
        page_add(&dialog->page, screen->option ? LINE_HEADING : LINE_NOTE, "%s",
                 screen->option ? _("Choose the game to delete.")
                                : _("Choose a game to continue or watch it."));
        dialog_add_button(dialog, N_("Delete"), BUTTON_DELETE);
    }
    if (list->total > GAMES_PER_PAGE) {
        buffer_printf(&title, " %zu/%zu", list->first / GAMES_PER_PAGE + 1,
                      (list->total - 1) / GAMES_PER_PAGE + 1);
        dialog_add_button(dialog, N_("Newer"), BUTTON_NEWER);
        dialog_add_button(dialog, N_("Older"), BUTTON_OLDER);
    }
    dialog_set_title(dialog, buffer_text(&title));
    buffer_free(&title);
}

void games_watch(struct app *app, const char *name, struct dialog *dialog)
{
    struct saved_game game = {.shelf = SHELF_REPLAYS};
    struct seat seat;
    struct error error;
    snprintf(game.name, sizeof game.name, "%s", name);
    if (saved_game_load(&game, app->game->rules, &seat, &error)) {
        viewer_open(app, &seat);
    } else {
        error_prefix(&error, "%s", _("No replay"));
        dialog_set_message(dialog, error.message);
    }
}

static void choose(struct app *app, struct screen *screen, int row)
{
    const struct saved_game *game = game_at(app, row);
    struct error error;
    if (screen->option) {
        ask_to_delete(app, screen, row);
    } else if (game->shelf == SHELF_REPLAYS) {
        games_watch(app, game->name, &screen->dialog);
    } else if (is_in_hand(app, game) || (departure_is_free(app, &error) &&
                                         saves_continue(app, game, &error) == RESUME_DONE)) {
        screen_close(screen);
    } else {
        dialog_set_message(&screen->dialog, error.message);
        load(app);
    }
}

static void turn_page(struct app *app, bool older)
{
    const size_t first = app->games.first;
    if (older || first > 0) {
        turn_to(app, older ? first + GAMES_PER_PAGE : first - 1);
    }
}

static void respond(struct app *app, struct screen *screen, struct response response)
{
    struct dialog *dialog = &screen->dialog;
    dialog_set_message(dialog, "");
    if (response.kind == RESPONSE_ROW) {
        choose(app, screen, response.id);
    } else if (response.id == BUTTON_DELETE) {
        screen->option = !screen->option;
        dialog->focus = dialog_list_focus(dialog);
    } else {
        turn_page(app, response.id == BUTTON_OLDER);
    }
}

static bool intercept(struct app *app, struct screen *screen, const struct event *event)
{
    if (!event_is_keystroke(event) || app->games.games.count == 0) {
        return false;
    }
    const uint32_t code = event->key.key.code;
    if (code == CODE_DELETE) {
        ask_to_delete(app, screen, dialog_selected_row(&screen->dialog));
    } else if (code == CODE_PAGE_UP || code == CODE_PAGE_DOWN) {
        turn_page(app, code == CODE_PAGE_DOWN);
    } else if (code == CODE_HOME || code == CODE_END) {
        turn_to(app, code == CODE_END ? SIZE_MAX : 0);
        screen->dialog.selected = code == CODE_END ? GAMES_PER_PAGE : 0;
    } else {
        return false;
    }
    screen->stale = true;
    return true;
}

static void leave(struct app *app, struct screen *screen)
{
    (void)screen;
    free_page(&app->games);
}

void games_open(struct app *app)
{
    static const struct screen_type list = {
        .build = build, .respond = respond, .intercept = intercept, .leave = leave};
    app->match.paused = true;
    saves_update(app);
    load(app);
    screen_open(app, &list);
}
