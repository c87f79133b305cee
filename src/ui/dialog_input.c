#include "ui/dialog_input.h"

#include <limits.h>

#include "base/number.h"
#include "ui/dialog_view.h"

enum {
    WHEEL_ROWS = 3,
    SIDEWAYS_COLUMNS = 4,
    ALL_ROWS = INT_MAX / 2
};

/* The first line from `line` on, going in `direction`, that can be chosen; or NO_ROW. */
static int offered_line(const struct page *page, int line, int direction)
{
    for (; line >= 0 && line < (int)page->count; line += direction) {
        if (page->lines[line].id != NO_ROW) {
            return line;
        }
    }
    return NO_ROW;
}

/* Returns whether the body moved. */
static bool scroll_by(struct dialog *dialog, struct rect area, int columns, int rows)
{
    const struct rect window = dialog_lay_out(dialog, area).window;
    const struct point before = dialog->scroll;
    dialog->scroll.x = clamp_int(before.x + columns, 0, dialog->body.width - window.width);
    dialog->scroll.y = clamp_int(before.y + rows, 0, dialog->body.height - window.height);
    return !point_equal(before, dialog->scroll);
}

/* Selects the row nearest to `line`, looking in `direction` first, and scrolls to it. */
static void select_near(struct dialog *dialog, struct rect area, int line, int direction)
{
    const struct page *page = &dialog->page;
    line = clamp_int(line, 0, (int)page->count - 1);
    const int ahead = offered_line(page, line, direction);
    dialog->selected = ahead != NO_ROW ? ahead : offered_line(page, line, -direction);
    int top = dialog->scroll.y;
    if (dialog->selected != NO_ROW) {
        const int height = dialog_lay_out(dialog, area).window.height;
        const bool first = dialog->selected == offered_line(page, 0, 1);
        top = clamp_int(first ? 0 : top, dialog->selected - height + 1, dialog->selected);
    }
    scroll_by(dialog, area, 0, top - dialog->scroll.y);
}

void dialog_begin_contents(struct dialog *dialog, struct rect area)
{
    page_free(&dialog->page);
    dialog->page.wrap = dialog_text_width(area);
    dialog->body = (struct size){0, 0};
    dialog->button_count = 0;
}

void dialog_end_contents(struct dialog *dialog, struct rect area)
{
    const struct size page = page_finish(&dialog->page);
    dialog->body.width = max_int(dialog->body.width, page.width);
    dialog->body.height = max_int(dialog->body.height, page.height);
    select_near(dialog, area, dialog->selected, 1);
    dialog->focus = clamp_int(dialog->focus, 0, dialog_focus_count(dialog) - 1);
}

static struct response nothing(void)
{
    return (struct response){RESPONSE_NONE, 0};
}

static struct response press(const struct dialog *dialog, int button)
{
    const int id = button < dialog->button_count ? dialog->buttons[button].id : BUTTON_CLOSE;
    return (struct response){id == BUTTON_CLOSE ? RESPONSE_CLOSE : RESPONSE_BUTTON, id};
}

static struct response changed(struct dialog *dialog, const struct field *field, bool change)
{
    if (!change) {
        return nothing();
    }
    dialog->message[0] = '\0';
    return (struct response){RESPONSE_FIELD, field->id};
}

static struct response activate(struct dialog *dialog)
{
    dialog_set_focus(dialog, dialog->focus); /* if the value is refused, typing replaces it */
    if (dialog->focus == dialog_list_focus(dialog)) {
        return (struct response){RESPONSE_ROW, dialog_selected_row(dialog)};
    }
    return press(dialog, max_int(dialog->focus - dialog_button_focus(dialog), 0));
}

/* Up and Down walk the list or scroll the body, and at its end go on to the next part. */
static void step_vertically(struct dialog *dialog, struct rect area, int direction)
{
    const bool has_list = dialog->selected != NO_ROW;
    if (dialog->focus == dialog_list_focus(dialog) &&
        offered_line(&dialog->page, dialog->selected + direction, direction) != NO_ROW) {
        select_near(dialog, area, dialog->selected + direction, direction);
        return;
    }
    if (!has_list && dialog->focus >= dialog->field_count &&
        scroll_by(dialog, area, 0, direction)) {
        return;
    }
    const int buttons = dialog_button_focus(dialog);
    dialog->on_tabs |=
        dialog->tab_count > 0 && direction < 0 && min_int(dialog->focus, buttons) == 0;
    dialog_set_focus(dialog, clamp_int(min_int(dialog->focus, buttons) + direction, 0,
                                       min_int(buttons, dialog_focus_count(dialog) - 1)));
}

static void step_sideways(struct dialog *dialog, struct rect area, int direction)
{
    const int buttons = dialog_button_focus(dialog);
    if (!scroll_by(dialog, area, direction * SIDEWAYS_COLUMNS, 0) && dialog->focus >= buttons) {
        dialog_set_focus(
            dialog, clamp_int(dialog->focus + direction, buttons, dialog_focus_count(dialog) - 1));
    }
}

static void leap(struct dialog *dialog, struct rect area, int rows)
{
    scroll_by(dialog, area, 0, rows);
    if (dialog->selected != NO_ROW) {
        select_near(dialog, area, dialog->selected + rows, rows < 0 ? -1 : 1);
    }
}

static struct response handle_key(struct dialog *dialog, const struct key_event *event,
                                  struct rect area)
{
    const int page_rows = max_int(dialog_lay_out(dialog, area).window.height - 1, 1);
    const uint32_t code = event->key.code;
    switch (code) {
    case CODE_ESCAPE:
        return event->stroke == STROKE_PRESS ? (struct response){RESPONSE_CLOSE, BUTTON_CLOSE}
                                             : nothing();
    case CODE_ENTER:
    case CODE_SPACE:
        return event->stroke == STROKE_PRESS ? activate(dialog) : nothing();
    case CODE_TAB:
        dialog_set_focus(dialog, dialog->focus + (event->key.modifiers & MODIFIER_SHIFT ? -1 : 1));
        break;
    case CODE_UP:
    case CODE_DOWN:
        step_vertically(dialog, area, code == CODE_UP ? -1 : 1);
        break;
    case CODE_LEFT:
    case CODE_RIGHT:
        step_sideways(dialog, area, code == CODE_LEFT ? -1 : 1);
        break;
    case CODE_PAGE_UP:
    case CODE_PAGE_DOWN:
        leap(dialog, area, code == CODE_PAGE_UP ? -page_rows : page_rows);
        break;
    case CODE_HOME:
    case CODE_END:
        leap(dialog, area, code == CODE_HOME ? -ALL_ROWS : ALL_ROWS);
        break;
    default:
        return (struct response){RESPONSE_UNUSED, 0};
    }
    return nothing();
}

static struct response click_field(struct dialog *dialog, int index, struct rect input,
                                   struct point at)
{
    struct field *field = &dialog->fields[index];
    dialog_set_focus(dialog, index);
    const bool hit = rect_contains(input, at) || field->parameter.type == PARAMETER_TOGGLE;
    return changed(dialog, field, hit && field_click(field, at.x - input.x, input.width));
}

static struct response click(struct dialog *dialog, struct point at, struct rect area)
{
    const struct dialog_layout layout = dialog_lay_out(dialog, area);
    dialog->on_tabs &= dialog_button_focus(dialog) == 0;
    for (int i = 0; i < dialog->tab_count; i++) {
        if (rect_contains(layout.tabs[i], at)) {
            return (struct response){RESPONSE_TAB, i};
        }
    }
    for (int i = 0; i < dialog->field_count; i++) {
        if (rect_contains(layout.rows[i], at)) {
            return click_field(dialog, i, layout.fields[i], at);
        }
    }
    for (int i = 0; i < dialog->button_count; i++) {
        if (rect_contains(layout.buttons[i], at)) {
            return press(dialog, i);
        }
    }
    const struct rect window = layout.window;
    const int line = at.y - layout.body.y;
    if (rect_contains(window, at) && offered_line(&dialog->page, line, 1) == line) {
        dialog->selected = line;
        dialog->focus = dialog_list_focus(dialog);
        return activate(dialog);
    }
    /* The frame, where the scroll marks are, turns a page. */
    const bool on_right = at.x == layout.box.x + layout.box.width - 1;
    if (rect_contains(layout.box, at) && (on_right || at.x == layout.box.x)) {
        if (at.y == window.y + window.height / 2) {
            scroll_by(dialog, area, on_right ? window.width : -window.width, 0);
        } else {
            leap(dialog, area,
                 at.y < window.y + window.height / 2 ? -window.height : window.height);
        }
    }
    return nothing();
}

static struct response handle_mouse(struct dialog *dialog, const struct mouse_event *mouse,
                                    struct rect area)
{
    const enum gesture gesture = mouse->gesture;
    if (gesture == GESTURE_WHEEL_UP || gesture == GESTURE_WHEEL_DOWN) {
        scroll_by(dialog, area, 0, gesture == GESTURE_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS);
    } else if (gesture == GESTURE_WHEEL_LEFT || gesture == GESTURE_WHEEL_RIGHT) {
        scroll_by(dialog, area,
                  gesture == GESTURE_WHEEL_LEFT ? -SIDEWAYS_COLUMNS : SIDEWAYS_COLUMNS, 0);
    }
    return mouse_is_click(mouse) ? click(dialog, mouse->at, area) : nothing();
}

/* The step from page to page that a key asks for, or 0. */
static int page_step(const struct dialog *dialog, uint32_t code)
{
    const bool back = code == '[' || (dialog->on_tabs && code == CODE_LEFT);
    const bool forward = code == ']' || (dialog->on_tabs && code == CODE_RIGHT);
    return dialog->tab_count > 0 ? forward - back : 0;
}

struct response dialog_handle(struct dialog *dialog, const struct event *event, struct rect area)
{
    if (event->kind == EVENT_MOUSE) {
        return handle_mouse(dialog, &event->mouse, area);
    }
    if (!event_is_keystroke(event) && event->kind != EVENT_TEXT) {
        return nothing();
    }
    const uint32_t code = event->kind == EVENT_KEY ? event->key.key.code : CODE_NONE;
    if (page_step(dialog, code) != 0) {
        return (struct response){
            RESPONSE_TAB, wrap_int(dialog->tab + page_step(dialog, code), dialog->tab_count)};
    }
    const bool has_inputs = dialog_button_focus(dialog) > 0;
    if (dialog->on_tabs && has_inputs &&
        (code == CODE_DOWN || code == CODE_TAB || code == CODE_ENTER || code == CODE_SPACE)) {
        dialog->on_tabs = false;
        dialog_set_focus(dialog, 0);
        return nothing();
    }
    struct field *field = !dialog->on_tabs && dialog->focus < dialog->field_count
                              ? &dialog->fields[dialog->focus]
                              : NULL;
    if (field != NULL && field_wants(field, event)) {
        return changed(dialog, field, field_handle(field, event));
    }
    return event->kind == EVENT_KEY ? handle_key(dialog, &event->key, area) : nothing();
}
