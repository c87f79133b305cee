#include "screens/table_picker.h"

#include "base/language.h"
#include "base/memory.h"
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
    text_abridge(title, BODY_WIDTH - TITLE_TRIM, &label);
    field_add_option(field, buffer_text(&label));
    buffer_free(&label);
}

void table_picker_load(const struct session *session, struct screen *screen,
                       const struct table_key *wanted)
{
    struct record_lists *lists = screen->state;
    struct dialog *dialog = &screen->dialog;
    struct error note;
    record_lists_load(lists, session->game, session->config, wanted, &note);
    dialog_set_message(dialog, note.message);
    dialog_remove_fields(dialog);
    struct field *field = dialog_add_field(dialog, &table_choice, FIELD_TABLE,
                                           wanted != NULL ? record_lists_find(lists, wanted) : 0);
    for (size_t i = 0; i < lists->count; i++) {
        add_title(field, lists->tables[i].title);
    }
}

static void load_current(struct session *session, struct screen *screen)
{
    const struct seat *seat = &session->seat;
    struct table_key key;
    /* A field made by hand sets no record, so it would only add a table that stays empty. */
    const bool has_table = (seat_is_ranked(seat) || !seat_plays_preset(seat, PRESET_CUSTOM)) &&
                           records_key_of(session->game, seat, &key);
    table_picker_load(session, screen, has_table ? &key : NULL);
}

void table_picker_open(struct session *session, const struct screen_type *type)
{
    screen_defer(session_open_screen(session, type, NEW(struct record_lists)), load_current);
}

const struct record_list *table_picker_chosen(struct screen *screen)
{
    const struct record_lists *lists = screen->state;
    return &lists->tables[dialog_field(&screen->dialog, FIELD_TABLE)->value];
}

const struct record_list *table_picker_begin(struct screen *screen)
{
    const struct record_lists *lists = screen->state;
    struct dialog *dialog = &screen->dialog;
    struct page *page = &dialog->page;
    dialog_add_button(dialog, N_("Close"), BUTTON_CLOSE);
    if (lists->count == 0) {
        dialog_remove_fields(dialog);
        page_add(page, LINE_NOTE, "%s", _("No records yet."));
        return NULL;
    }
    const struct record_list *listed = table_picker_chosen(screen);
    dialog->body.width = min_int(BODY_WIDTH, page->wrap);
    if (text_width(listed->title) > dialog->body.width - TITLE_TRIM) {
        const int wrap = page->wrap;
        page->wrap = dialog->body.width;
        page_add(page, LINE_NOTE, "%s", listed->title);
        page->wrap = wrap;
    }
    return listed;
}

void table_picker_release(struct screen *screen)
{
    record_lists_free(screen->state);
}
