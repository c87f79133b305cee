#include "screens/hall_of_fame.h"

#include "base/language.h"
#include "screens/table_picker.h"
#include "session/scores.h"
#include "store/record_file.h"

enum {
    BUTTON_RESET,
    BUTTON_RESET_ONE,
    BUTTON_RESET_ALL
};

/* The question has the index of a table as its subject, and lies on top of the hall. */

static void build_question(struct app *app, struct screen *screen)
{
    struct dialog *dialog = &screen->dialog;
    dialog_set_title(dialog, _("Reset"));
    page_add(&dialog->page, LINE_TEXT, _("Clear the records of %s, or of every table?"),
             app->scores.tables[screen->subject].title);
    page_add(&dialog->page, LINE_NOTE, "%s", _("A backup will be kept."));
    dialog_add_button(dialog, N_("Cancel"), BUTTON_CLOSE);
    dialog_add_button(dialog, N_("This table"), BUTTON_RESET_ONE);
    dialog_add_button(dialog, N_("All tables"), BUTTON_RESET_ALL);
}

static void reset(struct app *app, struct screen *screen, struct response response)
{
    const struct table_key key = app->scores.tables[screen->subject].records.key;
    struct error note;
    record_file_reset(app->game->spec->program, response.id == BUTTON_RESET_ONE ? &key : NULL,
                      &note);
    screen_close(screen);
    struct dialog *scores = &screens_top(&app->screens)->dialog;
    table_picker_load(app, scores, &key);
    dialog_set_message(scores, note.message);
    scores->focus = FIELD_TABLE;
}

static const struct screen_type question_screen = {.build = build_question, .respond = reset};

/* The entries are the last lines of the page. Returns whether any has a replay. */
static bool offer_replays(const struct record_table *table, struct page *page)
{
    struct line *lines = page->lines + page->count - table->count;
    bool offered = false;
    for (int place = 0; place < table->count; place++) {
        if (table->entries[place].replay[0] != '\0') {
            lines[place].id = place;
            offered = true;
        }
    }
    return offered;
}

static void write_table(const struct app *app, const struct scores_table *listed, struct page *page)
{
    const struct record_table *table = &listed->records;
    const bool ours = table_key_equal(&table->key, &app->last_placed.key);
    scores_write_entries(table,
                         ours ? record_table_find(table, &app->last_placed.record, app->last_place)
                              : NO_PLACE,
                         page);
    const bool offered = offer_replays(table, page);
    for (int place = table->count; place < PLACE_LIMIT; place++) {
        page_add(page, LINE_COLUMNS, PAGE_RIGHT "%d\t-", place + 1);
    }
    if (offered) {
        page_add(page, LINE_NOTE, "%s", _("Choose an entry to watch it."));
    } else {
        page_add_gap(page);
    }
    scores_write_counts(table, page);
}

static void build(struct app *app, struct screen *screen)
{
    struct dialog *dialog = &screen->dialog;
    dialog_set_title(dialog, _(app->game->scores_title));
    const struct scores_table *listed = table_picker_begin(app, dialog);
    if (listed != NULL) {
        write_table(app, listed, &dialog->page);
        dialog_add_button(dialog, N_("Reset"), BUTTON_RESET);
    }
}

static void respond(struct app *app, struct screen *screen, struct response response)
{
    if (response.kind == RESPONSE_BUTTON) {
        screen_open(app, &question_screen)->subject =
            dialog_field(&screen->dialog, FIELD_TABLE)->value;
    } else if (response.kind == RESPONSE_ROW) {
        const int table = dialog_field(&screen->dialog, FIELD_TABLE)->value;
        games_watch(app, app->scores.tables[table].records.entries[response.id].replay,
                    &screen->dialog);
    }
}

static const struct screen_type hall_screen = {
    .build = build, .respond = respond, .leave = table_picker_leave};

void hall_of_fame_open(struct app *app)
{
    table_picker_open(app, &hall_screen);
}
