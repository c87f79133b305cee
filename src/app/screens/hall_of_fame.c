#include "app/screens/hall_of_fame.h"

#include "app/hall.h"
#include "base/language.h"
#include "store/record_file.h"
#include "ui/text.h"

enum {
    FIELD_TABLE
};
enum {
    BUTTON_RESET,
    BUTTON_RESET_ONE,
    BUTTON_RESET_ALL
};

/* Every table takes the same room, so that the arrows stay under the mouse. */
enum {
    BODY_WIDTH = 48,
    TITLE_WIDTH = 34
};

static const struct parameter table_choice = {"table", N_("Table"), .type = PARAMETER_CHOICE};

static bool title_is_cut(const char *title)
{
    return text_width(title) > TITLE_WIDTH;
}

static void add_title(struct field *field, const char *title)
{
    const char *dots = title_is_cut(title) ? "..." : "";
    struct buffer label = {0};
    buffer_append(&label, title, text_fit(title, TITLE_WIDTH - text_width(dots)));
    buffer_add(&label, dots);
    field_add_option(field, buffer_text(&label));
    buffer_free(&label);
}

/* Reads the records anew, and turns to the table `wanted`, or to the first if that is NULL. */
static void load(struct app *app, struct dialog *dialog, const struct table_key *wanted)
{
    struct error note;
    hall_load(&app->hall, app->game, app->config, wanted, &note);
    dialog_set_message(dialog, note.message);
    dialog_remove_fields(dialog);
    struct field *field = dialog_add_field(dialog, &table_choice, FIELD_TABLE,
                                           wanted != NULL ? hall_find(&app->hall, wanted) : 0);
    for (size_t i = 0; i < app->hall.count; i++) {
        add_title(field, app->hall.tables[i].title);
    }
}

/* The question has the index of a table as its subject, and lies on top of the hall. */

static void build_question(struct app *app, struct screen *screen)
{
    struct dialog *dialog = &screen->dialog;
    dialog_set_title(dialog, _("Reset"));
    page_add(&dialog->page, LINE_TEXT, _("Clear the records of %s, or of every table?"),
             app->hall.tables[screen->subject].title);
    page_add(&dialog->page, LINE_NOTE, "%s", _("A backup will be kept."));
    dialog_add_button(dialog, N_("Cancel"), BUTTON_CLOSE);
    dialog_add_button(dialog, N_("This table"), BUTTON_RESET_ONE);
    dialog_add_button(dialog, N_("All tables"), BUTTON_RESET_ALL);
}

static void reset(struct app *app, struct screen *screen, struct response response)
{
    const struct table_key key = app->hall.tables[screen->subject].records.key;
    struct error note;
    record_file_reset(app->game->vocabulary->program, response.id == BUTTON_RESET_ONE ? &key : NULL,
                      &note);
    screen_close(screen);
    struct dialog *hall = &screens_top(&app->screens)->dialog;
    load(app, hall, &key);
    dialog_set_message(hall, note.message);
    hall->focus = FIELD_TABLE;
}

static const struct screen_type question_screen = {.build = build_question, .respond = reset};

static void write_table(const struct app *app, const struct hall_table *listed, struct page *page)
{
    const struct record_table *table = &listed->records;
    const bool ours = table_key_equal(&table->key, &app->last_placed.key);
    if (title_is_cut(listed->title)) {
        page->wrap = min_int(page->wrap, BODY_WIDTH);
        page_add(page, LINE_NOTE, "%s", listed->title);
    }
    hall_write_entries(table,
                       ours ? record_table_find(table, &app->last_placed.record, app->last_place)
                            : NO_PLACE,
                       page);
    for (int place = table->count; place < PLACE_LIMIT; place++) {
        page_add(page, LINE_COLUMNS, PAGE_RIGHT "%d\t-", place + 1);
    }
    page_add_gap(page);
    hall_write_counts(table, page);
}

static void build(struct app *app, struct screen *screen)
{
    struct dialog *dialog = &screen->dialog;
    dialog_set_title(dialog, _(app->game->hall_title));
    dialog_add_button(dialog, N_("Close"), BUTTON_CLOSE);
    if (app->hall.count == 0) {
        dialog_remove_fields(dialog);
        page_add(&dialog->page, LINE_NOTE, "%s", _("No records yet."));
        return;
    }
    dialog->body.width = min_int(BODY_WIDTH, dialog->page.wrap);
    write_table(app, &app->hall.tables[dialog_field(dialog, FIELD_TABLE)->value], &dialog->page);
    dialog_add_button(dialog, N_("Reset"), BUTTON_RESET);
}

static void respond(struct app *app, struct screen *screen, struct response response)
{
    if (response.kind == RESPONSE_BUTTON) {
        screen_open(app, &question_screen)->subject =
            dialog_field(&screen->dialog, FIELD_TABLE)->value;
    }
}

static void leave(struct app *app, struct screen *screen)
{
    (void)screen;
    hall_free(&app->hall);
}

static const struct screen_type hall_screen = {.build = build, .respond = respond, .leave = leave};

void hall_of_fame_open(struct app *app)
{
    const struct seat *seat = &app->match.seat;
    struct table_key key;
    /* A field made by hand sets no record, so it would only add a table that stays empty. */
    const bool has_table = (seat_is_ranked(seat) || !app_plays_preset(app, PRESET_CUSTOM)) &&
                           hall_key_of(app->game, seat, &key);
    load(app, &screen_open(app, &hall_screen)->dialog, has_table ? &key : NULL);
}
