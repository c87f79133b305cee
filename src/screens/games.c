#include "screens/games.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "session/game_list.h"
#include "session/record_stats.h"
#include "store/live_log.h"
#include "sys/clock.h"

/* The date, the level or mode, and the outcome. */
#define ROW_START PAGE_SPARE "%s\t" PAGE_CUT "%s\t" PAGE_CUT "%s\t"

enum {
    BUTTON_NEWER,
    BUTTON_OLDER,
    BUTTON_DELETE
};

enum {
    FIELD_FILTER,
    FIELD_PRESET,
    FIELD_ORDER
};

static const struct choice filters[] = {
    [SHOW_USUAL] = {"usual", N_("Games played")},
    [SHOW_WON] = {"won", N_("Won")},
    [SHOW_LOST] = {"lost", N_("Lost")},
    [SHOW_UNFINISHED] = {"unfinished", N_("Unfinished")},
    [SHOW_EVERYTHING] = {"everything", N_("False starts too")},
    {0},
};

static const struct choice orders[] = {
    [ORDER_NEWEST] = {"newest", N_("Newest first")},
    [ORDER_OLDEST] = {"oldest", N_("Oldest first")},
    [ORDER_BEST] = {"best", N_("Best first")},
    [ORDER_LONGEST] = {"longest", N_("Longest first")},
    {0},
};

static const struct parameter fields[] = {
    [FIELD_FILTER] = {"filter", N_("Show"), PARAMETER_CHOICE, .choices = filters},
    [FIELD_PRESET] = {"preset", N_("Game"), .type = PARAMETER_CHOICE},
    [FIELD_ORDER] = {"order", N_("Order"), PARAMETER_CHOICE, .choices = orders},
};

struct games_list {
    struct game_list game_list;
    size_t first;   /* the number of the first game on the page */
    bool searching; /* so the page is not known yet */
    int chosen;     /* the row that is being watched, continued or deleted */
    bool deleting;  /* the next game to be chosen is to be deleted */
};

/* It lies on top of the list. */
struct delete_question {
    struct screen *list;
};

static bool is_current(const struct session *session, const struct saved_game *game)
{
    return game->shelf == SHELF_UNFINISHED && strcmp(game->name, session->save_name) == 0;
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

/* The difficulty of a game that can still be played would tell of what it hides. */
static struct numeral last_cell(const struct game_facts *entry)
{
    if (entry->ranking == RANKING_SCORE) {
        return number_grouped(entry->score);
    }
    return entry->difficulty > 0 && entry->game.shelf != SHELF_UNFINISHED
               ? number_plain(entry->difficulty)
               : (struct numeral){""};
}

static void add_row(const struct session *session, const struct game_facts *entry,
                    struct page *page)
{
    if (!entry->known) {
        page_add(page, LINE_ROW, ROW_START, "-", "-", _("unreadable"));
        return;
    }
    const struct preset *preset = config_preset(session->config, entry->preset);
    page_add(page, LINE_ROW, ROW_START PAGE_RIGHT "%s\t" PAGE_RIGHT "%s",
             entry->date >= 0 ? date_minute(entry->date).text : "-",
             preset != NULL ? preset_title(preset) : entry->preset,
             result_of(session, &entry->game, entry->phase), number_clock(entry->time, 1).text,
             last_cell(entry).text);
}

/* NULL past the end of the page. */
static const struct game_facts *entry_in(const struct games_list *list, int row)
{
    const size_t number = list->first + (size_t)row;
    return !list->searching && number < list->game_list.found_count ? list->game_list.found[number]
                                                                    : NULL;
}

/* Goes on looking for the games of the page. */
static void search(struct session *session, struct screen *screen)
{
    struct games_list *list = screen->state;
    list->searching = !game_list_search(&list->game_list, &list->first, GAMES_PER_PAGE);
    if (list->searching) {
        screen_schedule(screen, search, session->now + 1);
    }
}

static void ask(struct session *session, struct screen *screen)
{
    struct games_list *list = screen->state;
    struct dialog *dialog = &screen->dialog;
    const int preset = dialog_field(dialog, FIELD_PRESET)->value;
    game_list_ask(
        &list->game_list,
        (struct game_list_query){(enum game_filter)dialog_field(dialog, FIELD_FILTER)->value,
                                 preset > 0 ? session->config->presets[preset - 1].name : NULL,
                                 (enum game_order)dialog_field(dialog, FIELD_ORDER)->value});
    search(session, screen);
}

static void load(struct session *session, struct screen *screen)
{
    struct games_list *list = screen->state;
    game_list_open(&list->game_list, session->game);
    ask(session, screen);
}

static void turn_to(struct screen *screen, size_t number)
{
    struct games_list *list = screen->state;
    list->first = number / GAMES_PER_PAGE * GAMES_PER_PAGE;
    list->searching = true;
    screen_defer(screen, search);
}

static void turn_page(struct screen *screen, bool older)
{
    const struct games_list *list = screen->state;
    const size_t first = list->first;
    if (older || first > 0) {
        turn_to(screen, older ? first + GAMES_PER_PAGE : first - 1);
    }
}

static const struct saved_game *chosen_game(const struct screen *screen)
{
    const struct games_list *list = screen->state;
    return &entry_in(list, list->chosen)->game;
}

static void build_question(const struct session *session, struct screen *screen)
{
    const struct delete_question *question = screen->state;
    const struct games_list *list = question->list->state;
    struct dialog *dialog = &screen->dialog;
    dialog_set_title(dialog, _("Delete"));
    page_add(&dialog->page, LINE_TEXT, "%s", _("Delete this game for good?"));
    add_row(session, entry_in(list, list->chosen), &dialog->page);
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

static void write_rows(const struct session *session, const struct games_list *list,
                       struct page *page)
{
    const char *difficulty = session->game->trends->difficulty_label;
    bool scored = false;
    for (int row = 0; row < GAMES_PER_PAGE && entry_in(list, row) != NULL; row++) {
        scored |= entry_in(list, row)->ranking == RANKING_SCORE;
    }
    page_add(page, LINE_COLUMNS,
             PAGE_SPARE "%-16s\t%-12s\t%-10s\t" PAGE_RIGHT "%7s\t" PAGE_RIGHT "%s", _("Date"),
             _("Game"), _("Outcome"), _("Time"),
             scored               ? _("Score")
             : difficulty != NULL ? difficulty
                                  : "");
    for (int row = 0; row < GAMES_PER_PAGE; row++) {
        if (entry_in(list, row) != NULL) {
            add_row(session, entry_in(list, row), page);
            page_offer(page, row);
        } else {
            page_add_gap(page); /* so that the fields and buttons stay under the mouse */
        }
    }
}

static void write_advice(const struct games_list *list, struct page *page)
{
    const struct game_list *game_list = &list->game_list;
    if (list->searching) {
        page_add(page, LINE_NOTE, _("Reading the games: %zu of %zu"),
                 game_list->count - game_list->unread, game_list->count);
    } else if (game_list->found_count == 0) {
        page_add(page, LINE_NOTE, "%s",
                 game_list->count == 0 ? _("No games yet.") : _("No such games."));
    } else if (list->deleting) {
        page_add(page, LINE_HEADING, "%s", _("Choose the game to delete."));
    } else {
        page_add(page, LINE_NOTE, "%s", _("Choose a game to continue or watch it."));
    }
}

static void build(const struct session *session, struct screen *screen)
{
    const struct games_list *list = screen->state;
    const size_t total = list->game_list.found_count;
    struct dialog *dialog = &screen->dialog;
    struct buffer title = {0};
    buffer_add(&title, _("History"));
    write_rows(session, list, &dialog->page);
    write_advice(list, &dialog->page);
    dialog_add_button(dialog, N_("Close"), BUTTON_CLOSE);
    dialog_add_button(dialog, N_("Delete"), BUTTON_DELETE);
    if (total > GAMES_PER_PAGE) {
        const bool newest = list->game_list.query.order == ORDER_NEWEST;
        buffer_printf(&title, " %zu/%zu",
                      (list->first < total ? list->first : total - 1) / GAMES_PER_PAGE + 1,
                      (total - 1) / GAMES_PER_PAGE + 1);
        dialog_add_button(dialog, newest ? N_("Newer") : N_("Back"), BUTTON_NEWER);
        dialog_add_button(dialog, newest ? N_("Older") : N_("Next"), BUTTON_OLDER);
    }
    dialog_set_title(dialog, buffer_text(&title));
    buffer_free(&title);
}

void games_replay(struct session *session, const char *name, struct dialog *dialog)
{
    struct saved_game game = {.shelf = SHELF_REPLAYS};
    struct seat seat;
    struct error error;
    snprintf(game.name, sizeof game.name, "%s", name);
    if (saved_game_load(&game, session->game->rules, &seat, &error)) {
        session_post(session, (struct request){REQUEST_REPLAY, .seat = seat});
    } else {
        error_prefix(&error, "%s", _("No replay"));
        dialog_set_message(dialog, error.message);
    }
}

static void replay_chosen(struct session *session, struct screen *screen)
{
    games_replay(session, chosen_game(screen)->name, &screen->dialog);
}

/* The list stays only if that fails, and then something has changed it. */
static void continue_chosen(struct session *session, struct screen *screen)
{
    session_post(session, (struct request){REQUEST_RESUME, .origin = ORIGIN_RESUMED,
                                           .saved = *chosen_game(screen)});
    screen_defer(screen, load);
}

static void choose(struct session *session, struct screen *screen, int row)
{
    struct games_list *list = screen->state;
    list->chosen = row;
    if (list->deleting) {
        ask_to_delete(session, screen, row);
    } else if (chosen_game(screen)->shelf == SHELF_REPLAYS) {
        screen_defer(screen, replay_chosen);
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
    } else if (response.kind == RESPONSE_FIELD) {
        list->first = 0;
        list->searching = true;
        dialog->selected = 0;
        screen_defer(screen, ask);
    } else if (response.id == BUTTON_DELETE) {
        list->deleting = !list->deleting && entry_in(list, 0) != NULL;
        dialog->focus = list->deleting ? dialog_list_focus(dialog) : dialog->focus;
    } else {
        turn_page(screen, response.id == BUTTON_OLDER);
    }
}

static bool intercept(struct session *session, struct screen *screen, const struct event *event)
{
    const struct games_list *list = screen->state;
    if (!event_is_keystroke(event) || entry_in(list, 0) == NULL) {
        return false;
    }
    const uint32_t code = event->key.key.code;
    if (code == CODE_DELETE) {
        ask_to_delete(session, screen, dialog_selected_row(&screen->dialog));
    } else if (code == CODE_PAGE_UP || code == CODE_PAGE_DOWN) {
        turn_page(screen, code == CODE_PAGE_DOWN);
    } else if (code == CODE_HOME || code == CODE_END) {
        turn_to(screen, code == CODE_END ? list->game_list.count : 0);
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
    game_list_free(&list->game_list);
}

void games_open(struct session *session)
{
    static const struct screen_type list = {
        .build = build, .respond = respond, .intercept = intercept, .release = release};
    struct screen *screen = session_open_screen(session, &list, NEW(struct games_list));
    for (int i = FIELD_FILTER; i <= FIELD_ORDER; i++) {
        dialog_add_field(&screen->dialog, &fields[i], i, 0);
    }
    struct field *presets = dialog_field(&screen->dialog, FIELD_PRESET);
    field_add_option(presets, N_("Any"));
    for (size_t i = 0; i < session->config->preset_count; i++) {
        field_add_option(presets, preset_title(&session->config->presets[i]));
    }
    screen->dialog.focus = screen->dialog.field_count; /* on the list */
    screen_defer(screen, load);
}
