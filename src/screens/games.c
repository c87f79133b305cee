#include "screens/games.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "session/scores.h"
#include "store/live_log.h"

/* The date, the level or mode, and the outcome. */
#define ROW_START PAGE_SPARE "%s\t" PAGE_CUT "%s\t" PAGE_CUT "%s\t"

enum {
    BUTTON_NEWER,
    BUTTON_OLDER,
    BUTTON_DELETE
};

/* Only the games on the page are read, so the length of the list costs next to nothing. */
struct games_page {
    struct saved_games games;
    size_t total;               /* on all the pages */
    size_t first;               /* the number of its first game */
    char *rows[GAMES_PER_PAGE]; /* NULL past the end of the list */
    bool scored;                /* one of them has a score */
};

struct games_list {
    struct games_page page;
    size_t wanted; /* the number of a game on the page to read next */
    int chosen;    /* the row that is being watched, continued or deleted */
    bool deleting; /* the next game to be chosen is to be deleted */
};

/* It lies on top of the list. */
struct delete_question {
    struct screen *list;
};

static bool is_current(const struct session *session, const struct saved_game *game)
{
    return game->shelf == SHELF_UNFINISHED && strcmp(game->name, session->save_name) == 0;
}

static struct numeral date_of(const struct header *header)
{
    const char *text = header_get(header, HEADER_DATE);
    int64_t date = 0;
    const bool dated = text != NULL && number_parse(text, 0, INT64_MAX, &date);
    return dated ? date_minute(date) : (struct numeral){"-"};
}

static const char *result_of(const struct session *session, const struct saved_game *game,
                             enum phase phase)
{
    if (phase_is_over(phase)) {
        return phase == PHASE_WON ? _("won") : _("lost");
    }
    if (game->shelf == SHELF_REPLAYS) {
        return _("given up");
    }
    return is_current(session, game) ? _("in play") : _("unfinished");
}

static char *describe(const struct session *session, const struct saved_game *game, bool *scored)
{
    struct buffer row = {0};
    struct seat seat;
    struct error error;
    if (!saved_game_load(game, session->game->rules, &seat, &error)) {
        buffer_printf(&row, ROW_START, "-", "-", _("unreadable"));
        return buffer_take(&row);
    }
    const struct summary summary = seat_summary(&seat);
    const char *name = header_get(&seat.log.header, HEADER_PRESET);
    const struct preset *preset = name != NULL ? config_preset(session->config, name) : NULL;
    char title[NAME_SIZE] = "-";
    if (name != NULL) {
        utf8_clean(title, sizeof title, preset != NULL ? preset_title(preset) : name);
    }
    buffer_printf(&row, ROW_START PAGE_RIGHT "%s", date_of(&seat.log.header).text, title,
                  result_of(session, game, summary.phase), number_clock(summary.time, 1).text);
    if (summary.ranking == RANKING_SCORE) {
        *scored = true;
        buffer_printf(&row, "\t" PAGE_RIGHT "%s", number_grouped(summary.score).text);
    }
    seat_free(&seat);
    return buffer_take(&row);
}

static void free_page(struct games_page *page)
{
    saved_games_free(&page->games);
    for (size_t row = 0; row < GAMES_PER_PAGE; row++) {
        free(page->rows[row]);
    }
    *page = (struct games_page){0};
}

/* Reads the page that holds the wanted game, or else the last. */
static void load(struct session *session, struct screen *screen)
{
    struct games_list *list = screen->state;
    struct games_page *page = &list->page;
    const char *program = session->game->rules->name;
    const size_t unfinished = archive_count(program, SHELF_UNFINISHED);
    free_page(page);
    page->total = unfinished + archive_count(program, SHELF_REPLAYS);
    const size_t last = page->total > 0 ? page->total - 1 : 0;
    page->first = (list->wanted < last ? list->wanted : last) / GAMES_PER_PAGE * GAMES_PER_PAGE;
    list->wanted = page->first;
    archive_list_part(program, SHELF_UNFINISHED, page->first, GAMES_PER_PAGE, &page->games);
    archive_list_part(program, SHELF_REPLAYS,
                      page->first > unfinished ? page->first - unfinished : 0,
                      GAMES_PER_PAGE - page->games.count, &page->games);
    for (size_t row = 0; row < page->games.count; row++) {
        page->rows[row] = describe(session, &page->games.items[row], &page->scored);
    }
}

static void turn_to(struct screen *screen, size_t number)
{
    struct games_list *list = screen->state;
    list->wanted = number;
    screen_defer(screen, load);
}

static void turn_page(struct screen *screen, bool older)
{
    const struct games_list *list = screen->state;
    const size_t first = list->page.first;
    if (older || first > 0) {
        turn_to(screen, older ? first + GAMES_PER_PAGE : first - 1);
    }
}

static const struct saved_game *chosen_game(const struct screen *screen)
{
    const struct games_list *list = screen->state;
    return &list->page.games.items[list->chosen];
}

static void build_question(const struct session *session, struct screen *screen)
{
    (void)session;
    const struct delete_question *question = screen->state;
    const struct games_list *list = question->list->state;
    struct dialog *dialog = &screen->dialog;
    dialog_set_title(dialog, _("Delete"));
    page_add(&dialog->page, LINE_TEXT, "%s", _("Delete this game for good?"));
    page_add(&dialog->page, LINE_ROW, "%s", list->page.rows[list->chosen]);
    dialog_add_button(dialog, N_("Cancel"), BUTTON_CLOSE);
    dialog_add_button(dialog, N_("Delete"), BUTTON_DELETE);
}

static void delete_chosen(struct session *session, struct screen *screen)
{
    struct error error;
    const bool deleted = saved_game_delete(chosen_game(screen), session->game->rules->name, &error);
    dialog_set_message(&screen->dialog, deleted ? "" : error.message);
    load(session, screen);
}

static void agree_to_delete(struct session *session, struct screen *screen,
                            struct response response)
{
    (void)session;
    (void)response;
    const struct delete_question *question = screen->state;
    screen_close(screen);
    screen_defer(question->list, delete_chosen);
}

static void ask_to_delete(struct session *session, struct screen *screen, int row)
{
    static const struct screen_type question = {.build = build_question,
                                                .respond = agree_to_delete};
    struct games_list *list = screen->state;
    list->chosen = row;
    list->deleting = false;
    if (is_current(session, chosen_game(screen))) {
        dialog_set_message(&screen->dialog, _("This game is in play"));
    } else {
        session_open_screen(session, &question, NEW_WITH(struct delete_question, screen));
    }
}

/* The question has a row as its subject, and lies on top of the list. */

static void write_rows(const struct games_page *listed, struct page *page)
{
    page_add(page, LINE_COLUMNS, "%s\t%-12s\t%-10s\t" PAGE_RIGHT "%s\t" PAGE_RIGHT "%s", _("Date"),
             _("Game"), _("Outcome"), _("Time"), listed->scored ? _("Score") : "");
    for (int row = 0; row < GAMES_PER_PAGE; row++) {
        if (listed->rows[row] != NULL) {
            page_add(page, LINE_ROW, "%s", listed->rows[row]);
            page_offer(page, row);
        } else if (listed->first > 0) {
            page_add_gap(page); /* so that the buttons stay under the mouse */
        }
    }
    page_add_gap(page);
}

static void build(const struct session *session, struct screen *screen)
{
    (void)session;
    const struct games_list *list = screen->state;
    struct dialog *dialog = &screen->dialog;
    struct buffer title = {0};
    buffer_add(&title, _("Games"));
    dialog_add_button(dialog, N_("Close"), BUTTON_CLOSE);
    if (list->page.games.count == 0) {
        page_add(&dialog->page, LINE_NOTE, "%s", _("No games yet."));
    } else {
        write_rows(&list->page, &dialog->page);
        page_add(&dialog->page, list->deleting ? LINE_HEADING : LINE_NOTE, "%s",
                 list->deleting ? _("Choose the game to delete.")
                                : _("Choose a game to continue or watch it."));
        dialog_add_button(dialog, N_("Delete"), BUTTON_DELETE);
    }
    if (list->page.total > GAMES_PER_PAGE) {
        buffer_printf(&title, " %zu/%zu", list->page.first / GAMES_PER_PAGE + 1,
                      (list->page.total - 1) / GAMES_PER_PAGE + 1);
        dialog_add_button(dialog, N_("Newer"), BUTTON_NEWER);
        dialog_add_button(dialog, N_("Older"), BUTTON_OLDER);
    }
    dialog_set_title(dialog, buffer_text(&title));
    buffer_free(&title);
}

void games_watch(struct session *session, const char *name, struct dialog *dialog)
{
    struct saved_game game = {.shelf = SHELF_REPLAYS};
    struct seat seat;
    struct error error;
    snprintf(game.name, sizeof game.name, "%s", name);
    if (saved_game_load(&game, session->game->rules, &seat, &error)) {
        session_post(session, (struct request){REQUEST_WATCH, .seats = {seat}});
    } else {
        error_prefix(&error, "%s", _("No replay"));
        dialog_set_message(dialog, error.message);
    }
}

static void watch_chosen(struct session *session, struct screen *screen)
{
    games_watch(session, chosen_game(screen)->name, &screen->dialog);
}

/* The list stays only if that fails, and then something has changed it. */
static void continue_chosen(struct session *session, struct screen *screen)
{
    session_post(session, (struct request){REQUEST_RESUME, .saved = *chosen_game(screen)});
    screen_defer(screen, load);
}

static void choose(struct session *session, struct screen *screen, int row)
{
    struct games_list *list = screen->state;
    list->chosen = row;
    if (list->deleting) {
        ask_to_delete(session, screen, row);
    } else if (chosen_game(screen)->shelf == SHELF_REPLAYS) {
        screen_defer(screen, watch_chosen);
    } else if (is_current(session, chosen_game(screen))) {
        screen_close(screen);
    } else {
        screen_defer(screen, continue_chosen);
    }
}

static void respond(struct session *session, struct screen *screen, struct response response)
{
    struct games_list *list = screen->state;
    struct dialog *dialog = &screen->dialog;
    dialog_set_message(dialog, "");
    if (response.kind == RESPONSE_ROW) {
        choose(session, screen, response.id);
    } else if (response.id == BUTTON_DELETE) {
        list->deleting = !list->deleting;
        dialog->focus = dialog_list_focus(dialog);
    } else {
        turn_page(screen, response.id == BUTTON_OLDER);
    }
}

static bool intercept(struct session *session, struct screen *screen, const struct event *event)
{
    const struct games_list *list = screen->state;
    if (!event_is_keystroke(event) || list->page.games.count == 0) {
        return false;
    }
    const uint32_t code = event->key.key.code;
    if (code == CODE_DELETE) {
        ask_to_delete(session, screen, dialog_selected_row(&screen->dialog));
    } else if (code == CODE_PAGE_UP || code == CODE_PAGE_DOWN) {
        turn_page(screen, code == CODE_PAGE_DOWN);
    } else if (code == CODE_HOME || code == CODE_END) {
        turn_to(screen, code == CODE_END ? SIZE_MAX : 0);
        screen->dialog.selected = code == CODE_END ? GAMES_PER_PAGE : 0;
    } else {
        return false;
    }
    screen->stale = true;
    return true;
}

static void release(struct screen *screen)
{
    struct games_list *list = screen->state;
    free_page(&list->page);
}

void games_open(struct session *session)
{
    static const struct screen_type list = {
        .build = build, .respond = respond, .intercept = intercept, .release = release};
    screen_defer(session_open_screen(session, &list, NEW(struct games_list)), load);
}
