#include "screens/table_picker.h"

#include "base/language.h"
#include "session/scores.h"
#include "ui/abridge.h"
#include "ui/text.h"

/* Every table takes the same room, so that the arrows stay under the mouse. */
enum {
    BODY_WIDTH = 48,
    TITLE_TRIM = 14, /* the label and the arrows beside a title */
};

static const struct parameter table_choice = {"table", N_("Table"), .type = PARAMETER_CHOICE};

static void add_title(struct field *field, const char *title)
{
    struct buffer label = {0};
    abridge(title, BODY_WIDTH - TITLE_TRIM, &label);
    field_add_option(field, buffer_text(&label));
    buffer_free(&label);
}

void table_picker_load(struct app *app, struct dialog *dialog, const struct table_key *wanted)
{
    struct error note;
    scores_load(&app->scores, app->game, app->config, wanted, &note);
    dialog_set_message(dialog, note.message);
    dialog_remove_fields(dialog);
    struct field *field = dialog_add_field(dialog, &table_choice, FIELD_TABLE,
                                           wanted != NULL ? scores_find(&app->scores, wanted) : 0);
    for (size_t i = 0; i < app->scores.count; i++) {
        add_title(field, app->scores.tables[i].title);
    }
}

void table_picker_open(struct app *app, const struct screen_type *type)
{
    const struct seat *seat = &app->match.seat;
    struct table_key key;
    /* A field made by hand sets no record, so it would only add a table that stays empty. */
    const bool has_table = (seat_is_ranked(seat) || !app_plays_preset(app, PRESET_CUSTOM)) &&
                           scores_key_of(app->game, seat, &key);
    table_picker_load(app, &screen_open(app, type)->dialog, has_table ? &key : NULL);
}

const struct scores_table *table_picker_begin(const struct app *app, struct dialog *dialog)
{
    struct page *page = &dialog->page;
    dialog_add_button(dialog, N_("Close"), BUTTON_CLOSE);
    if (app->scores.count == 0) {
        dialog_remove_fields(dialog);
        page_add(page, LINE_NOTE, "%s", _("No records yet."));
        return NULL;
    }
    const struct scores_table *listed =
        &app->scores.tables[dialog_field(dialog, FIELD_TABLE)->value];
    dialog->body.width = min_int(BODY_WIDTH, page->wrap);
    if (text_width(listed->title) > dialog->body.width - TITLE_TRIM) {
        const int wrap = page->wrap;
        page->wrap = dialog->body.width;
        page_add(page, LINE_NOTE, "%s", listed->title);
        page->wrap = wrap;
    }
    return listed;
}

void table_picker_leave(struct app *app, struct screen *screen)
{
    (void)screen;
    scores_free(&app->scores);
}
