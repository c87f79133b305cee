#include "ui/menu.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "ui/dialog_view.h"
#include "ui/text.h"

enum {
    MARK_WIDTH = 3,
    SHORTCUT_GAP = 3,
    FRAME = 2
};

struct menu_item *menu_add(struct menu *menu, const char *label, int kind, int id)
{
    RESERVE(struct menu_item, menu->items, menu->capacity, menu->count + 1);
    struct menu_item *item = &menu->items[menu->count++];
    *item = (struct menu_item){.kind = kind, .id = id};
    utf8_clean(item->label, sizeof item->label, label);
    return item;
}

void menu_free(struct menu *menu)
{
    free(menu->items);
    *menu = (struct menu){0};
}

struct size menu_measure(const struct menu *menu, struct size room)
{
    int width = menu->title != NULL ? text_width(menu->title) : 0;
    for (size_t i = 0; i < menu->count; i++) {
        const struct menu_item *item = &menu->items[i];
        width = max_int(width,
                        text_width(item->label) + SHORTCUT_GAP + text_width(item->shortcut.text));
    }
    return (struct size){min_int(MARK_WIDTH + width + 1 + FRAME, room.width),
                         min_int((int)menu->count + FRAME, room.height)};
}

static bool is_divider(const struct menu *menu, int index)
{
    return menu->items[index].label[0] == '\0';
}

/* The scroll that keeps the selection in view in a box of any size. */
static int first_shown(const struct menu *menu, struct rect box)
{
    const int rows = max_int(box.height - FRAME, 1);
    const int first = clamp_int(menu->scroll, menu->selected - rows + 1, menu->selected);
    return clamp_int(first, 0, (int)menu->count - rows);
}

static void select_from(struct menu *menu, struct rect box, int index, int direction)
{
    index = wrap_int(index, (int)menu->count);
    while (is_divider(menu, index)) {
        index = wrap_int(index + direction, (int)menu->count);
    }
    menu->selected = index;
    menu->scroll = first_shown(menu, box);
}

static const struct menu_item *handle_mouse(struct menu *menu, const struct mouse_event *mouse,
                                            struct rect box)
{
    if (mouse->gesture == GESTURE_WHEEL_UP || mouse->gesture == GESTURE_WHEEL_DOWN) {
        const int direction = mouse->gesture == GESTURE_WHEEL_UP ? -1 : 1;
        select_from(menu, box, menu->selected + direction, direction);
        return NULL;
    }
    const struct rect inner = rect_inset(box, 1, 1);
    const int index = first_shown(menu, box) + mouse->at.y - inner.y;
    if (!rect_contains(inner, mouse->at) || is_divider(menu, index)) {
        return NULL;
    }
    select_from(menu, box, index, 1);
    return mouse_is_click(mouse) ? &menu->items[index] : NULL;
}

const struct menu_item *menu_handle(struct menu *menu, const struct event *event, struct rect box)
{
    if (event->kind == EVENT_MOUSE) {
        return handle_mouse(menu, &event->mouse, box);
    }
    const uint32_t code = event_is_keystroke(event) ? event->key.key.code : CODE_NONE;
    if (code == CODE_UP || code == CODE_END) {
        select_from(menu, box, code == CODE_UP ? menu->selected - 1 : -1, -1);
    } else if (code == CODE_DOWN || code == CODE_HOME) {
        select_from(menu, box, code == CODE_DOWN ? menu->selected + 1 : 0, 1);
    }
    const bool chosen = code == CODE_ENTER && event->key.stroke == STROKE_PRESS;
    return chosen ? &menu->items[menu->selected] : NULL;
}

static void draw_item(const struct menu_item *item, struct canvas *canvas, struct rect row,
                      bool selected, const struct look *look)
{
    static const char *const marks[] = {[MARK_NONE] = "", [MARK_CHECK] = "✓", [MARK_DOT] = "•"};
    const struct style plain =
        selected ? look_selection(look) : look_text(look, ROLE_PANEL_TEXT, ROLE_PANEL);
    canvas_fill(canvas, row, ' ', plain);
    canvas_text(canvas, row.x + 1, row.y,
                look->ascii && item->mark != MARK_NONE ? "*" : marks[item->mark], plain);
    row.x += MARK_WIDTH;
    row.width -= MARK_WIDTH + 1;
    canvas_label(canvas, row, ALIGN_RIGHT, item->shortcut.text,
                 selected ? plain : look_text(look, ROLE_FAINT, ROLE_PANEL));
    canvas_label(canvas, row, ALIGN_LEFT, item->label, plain);
    if (selected) {
        canvas_place_cursor(canvas, (struct point){row.x, row.y});
    }
}

void menu_draw(const struct menu *menu, struct canvas *canvas, struct rect box,
               const struct look *look)
{
    const struct style faint = look_text(look, ROLE_FAINT, ROLE_PANEL);
    const struct rect inner = rect_inset(box, 1, 1);
    const int right = box.x + box.width - 1;
    const int first = first_shown(menu, box);
    panel_draw(canvas, box, menu->title != NULL ? menu->title : "", look);
    for (int i = 0; i < inner.height; i++) {
        const struct rect row = rect_row(inner, i);
        if (is_divider(menu, first + i)) {
            canvas_fill(canvas, row, L'─', faint);
            canvas_put(canvas, box.x, row.y, L'├', faint);
            canvas_put(canvas, right, row.y, L'┤', faint);
        } else {
            draw_item(&menu->items[first + i], canvas, row, first + i == menu->selected, look);
        }
    }
    if (first > 0) {
        canvas_put(canvas, right, inner.y, L'▲', faint);
    }
    if (first + inner.height < (int)menu->count) {
        canvas_put(canvas, right, inner.y + inner.height - 1, L'▼', faint);
    }
}
