#include "ui/dialog.h"

#include <assert.h>

#include "base/number.h"
#include "base/utf8.h"

void dialog_remove_fields(struct dialog *dialog)
{
    for (int i = 0; i < dialog->field_count; i++) {
        field_free(&dialog->fields[i]);
    }
    dialog->field_count = 0;
}

void dialog_free(struct dialog *dialog)
{
    dialog_remove_fields(dialog);
    page_free(&dialog->page);
    *dialog = (struct dialog){0};
}

void dialog_set_title(struct dialog *dialog, const char *title)
{
    utf8_clean(dialog->title, sizeof dialog->title, title);
}

void dialog_set_message(struct dialog *dialog, const char *message)
{
    utf8_clean(dialog->message, sizeof dialog->message, message);
}

struct field *dialog_add_field(struct dialog *dialog, const struct parameter *parameter, int id,
                               int value)
{
    assert(dialog->field_count < FIELD_LIMIT);
    struct field *field = &dialog->fields[dialog->field_count++];
    *field = field_create(parameter, id, value);
    return field;
}

void dialog_add_button(struct dialog *dialog, const char *label, int id)
{
    assert(dialog->button_count < DIALOG_BUTTON_LIMIT);
    dialog->buttons[dialog->button_count++] = (struct dialog_button){label, id};
}

struct field *dialog_field(struct dialog *dialog, int id)
{
    int index = 0;
    while (dialog->fields[index].id != id) {
        index++;
        assert(index < dialog->field_count);
    }
    return &dialog->fields[index];
}

int dialog_focus_count(const struct dialog *dialog)
{
    return max_int(dialog_button_focus(dialog) + dialog->button_count, 1);
}

void dialog_set_focus(struct dialog *dialog, int focus)
{
    dialog->focus = wrap_int(focus, dialog_focus_count(dialog));
    if (dialog->focus < dialog->field_count) {
        struct field *field = &dialog->fields[dialog->focus];
        field->fresh = true;
        field->caret = field->text.length;
    }
}

bool dialog_read(struct dialog *dialog, int id, int *value)
{
    struct field *field = dialog_field(dialog, id);
    struct error error;
    if (field_number(field, value, &error)) {
        return true;
    }
    dialog_set_message(dialog, error.message);
    const int index = (int)(field - dialog->fields);
    if (index != dialog->focus) {
        dialog_set_focus(dialog, index);
    }
    return false;
}

int dialog_selected_row(const struct dialog *dialog)
{
    return dialog->selected != NO_ROW ? dialog->page.lines[dialog->selected].id : NO_ROW;
}

int dialog_list_focus(const struct dialog *dialog)
{
    return dialog->selected != NO_ROW ? dialog->field_count : NO_ROW;
}

int dialog_button_focus(const struct dialog *dialog)
{
    return dialog->field_count + (dialog->selected != NO_ROW);
}
