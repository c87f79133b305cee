#include "mines/view/layout.h"

#include <string.h>

#include "base/number.h"
#include "mines/field.h"

enum {
    LARGEST_SCALE = 3,
    COLUMNS_PER_ROW = 2, /* makes a tile look square */
    SIDE_COLUMNS = 3,    /* the frame's edge, a gap and the field's rim */
    MESSAGE_ROWS = 2,
    LEAST_DIGITS = 3,
    COUNTER_PADDING = 2,
    FACE_COLUMNS = 4,
    FACE_GAP = 1,
    PANEL_ROWS = 3,
    ARROW_COLUMNS = 4,
    ARROW_ROWS = 2,
    LEAST_COLUMNS = 30,
    LEAST_ROWS = 12,
    SCROLL_MARGIN = 2, /* cells in view beyond the cursor: enough to reason about its neighbours */
};

/* The rows of the frame that are not the field. */
struct trim {
    int above;
    int below;
    int counters; /* the row that holds them */
    bool panel;
};

/* With the tight one, Expert and the message fill a window of 24 rows. */
static const struct trim tight = {.above = 3, .below = 1, .counters = 1};
static const struct trim roomy = {.above = 5, .below = 2, .counters = 2, .panel = true};

static struct size room_for_field(struct rect area, const struct trim *trim)
{
    return (struct size){area.width - 2 * SIDE_COLUMNS,
                         area.height - trim->above - trim->below - MESSAGE_ROWS};
}

struct size mines_choose_tile(struct size cells, struct size room)
{
    const int fits =
        min_int(room.width / (cells.width * COLUMNS_PER_ROW), room.height / cells.height);
    const int scale = clamp_int(fits, 1, LARGEST_SCALE);
    return (struct size){scale * COLUMNS_PER_ROW, scale};
}

/* The start nearest to `first` of a run of `length` cells that has `margin` around `cursor`. */
static int scroll_to(int first, int length, int cursor, int margin)
{
    margin = min_int(margin, (length - 1) / 2);
    return clamp_int(first, cursor + margin - length + 1, cursor - margin);
}

static struct rect choose_view(const struct cursor *cursor, struct size cells, struct size tile,
                               struct size room)
{
    const int width = clamp_int(room.width / tile.width, 1, cells.width);
    const int height = clamp_int(room.height / tile.height, 1, cells.height);
    const int x = scroll_to(cursor->scroll.x, width, cursor->at.x, 0);
    const int y = scroll_to(cursor->scroll.y, height, cursor->at.y, 0);
    return (struct rect){clamp_int(x, 0, cells.width - width),
                         clamp_int(y, 0, cells.height - height), width, height};
}

static int digits_of(int64_t number)
{
    return (int)strlen(number_plain(number).text);
}

/* Both counters are as wide as the wider needs, so that they stay symmetrical. */
static int counter_digits(const struct minefield *field)
{
    const int mines =
        max_int(digits_of(field->sight.mines), digits_of(minefield_mines_left(field)));
    return max_int(LEAST_DIGITS, max_int(mines, digits_of(field->time / MILLIS_PER_SECOND)));
}

static void place_counters(struct mines_layout *layout, const struct trim *trim)
{
    const struct rect row = rect_inset(rect_row(layout->frame, trim->counters), SIDE_COLUMNS, 0);
    const int width = layout->digits + COUNTER_PADDING;
    const int indent = trim->panel ? 1 : 0;
    layout->mine_counter = (struct rect){row.x + indent, row.y, width, 1};
    layout->clock = (struct rect){row.x + row.width - indent - width, row.y, width, 1};
    layout->face = rect_centre(row, (struct size){FACE_COLUMNS, 1});
    if (trim->panel) {
        layout->panel = (struct rect){row.x - 1, row.y - 1, row.width + 2, PANEL_ROWS};
    }
}

static void place_arrows(struct mines_layout *layout, struct size cells)
{
    const struct rect view = layout->view;
    const struct rect rim = rect_inset(layout->field, -1, -1);
    const struct rect middle = rect_centre(rim, (struct size){ARROW_COLUMNS, ARROW_ROWS});
    const struct {
        bool more;
        struct scroll_arrow arrow;
    } sides[ARROW_LIMIT] = {
        {view.x > 0, {{rim.x, middle.y, 1, ARROW_ROWS}, {-1, 0}}},
        {view.x + view.width < cells.width,
         {{rim.x + rim.width - 1, middle.y, 1, ARROW_ROWS}, {1, 0}}},
        {view.y > 0, {{middle.x, rim.y, ARROW_COLUMNS, 1}, {0, -1}}},
        {view.y + view.height < cells.height,
         {{middle.x, rim.y + rim.height - 1, ARROW_COLUMNS, 1}, {0, 1}}},
    };
    for (size_t i = 0; i < ARROW_LIMIT; i++) {
        if (sides[i].more) {
            layout->arrows[layout->arrow_count++] = sides[i].arrow;
        }
    }
}

struct size mines_least_area(void)
{
    return (struct size){LEAST_COLUMNS, LEAST_ROWS};
}

int mines_tile_size(const struct scene *scene, int wanted)
{
    const struct size cells = own_field(scene->seats)->sight.size;
    const struct size room = room_for_field(scene->area, &tight);
    const int largest = mines_choose_tile(cells, room).height;
    return wanted == TILE_SIZE_AUTO ? largest : min_int(wanted, largest);
}

struct mines_layout mines_layout(const struct scene *scene, const struct cursor *cursor)
{
    const struct rect area = scene->area;
    const struct size cells = own_field(scene->seats)->sight.size;
    const struct size room = room_for_field(area, &tight);
    struct mines_layout layout = {.digits = counter_digits(own_field(scene->seats))};
    const int rows = mines_tile_size(scene, config_number(scene->config, SETTING_TILE_SIZE));
    layout.tile = (struct size){rows * COLUMNS_PER_ROW, rows};
    layout.view = choose_view(cursor, cells, layout.tile, room);

    const struct size field = {layout.view.width * layout.tile.width,
                               layout.view.height * layout.tile.height};
    const struct trim *trim = field.height <= room_for_field(area, &roomy).height ? &roomy : &tight;
    const int counters = 2 * (layout.digits + COUNTER_PADDING + FACE_GAP + 1) + FACE_COLUMNS;
    const struct size whole = {max_int(field.width, counters) + 2 * SIDE_COLUMNS,
                               trim->above + field.height + trim->below + MESSAGE_ROWS};
    layout.frame = rect_centre(area, whole);
    layout.frame.height -= MESSAGE_ROWS;
    layout.field = rect_centre(layout.frame, field);
    layout.field.y = layout.frame.y + trim->above;
    layout.message =
        (struct rect){area.x, layout.frame.y + layout.frame.height, area.width, MESSAGE_ROWS};
    layout.message = rect_inset(layout.message, 1, 0);
    place_counters(&layout, trim);
    place_arrows(&layout, cells);
    return layout;
}

struct rect mines_layout_tile(const struct mines_layout *layout, struct point cell)
{
    return (struct rect){
        .x = layout->field.x + (cell.x - layout->view.x) * layout->tile.width,
        .y = layout->field.y + (cell.y - layout->view.y) * layout->tile.height,
        .width = layout->tile.width,
        .height = layout->tile.height,
    };
}

struct target mines_layout_target(const struct mines_layout *layout, struct point at)
{
    if (rect_contains(layout->field, at)) {
        const struct point cell = {layout->view.x + (at.x - layout->field.x) / layout->tile.width,
                                   layout->view.y + (at.y - layout->field.y) / layout->tile.height};
        return (struct target){TARGET_CELL, cell};
    }
    for (size_t i = 0; i < layout->arrow_count; i++) {
        if (rect_contains(layout->arrows[i].rect, at)) {
            return (struct target){TARGET_ARROW, layout->arrows[i].direction};
        }
    }
    return (struct target){.kind = rect_contains(layout->face, at) ? TARGET_FACE : TARGET_NONE};
}

void cursor_show(struct cursor *cursor, const struct scene *scene, struct point cell)
{
    const struct rect view = mines_layout(scene, cursor).view;
    cursor->at = cell;
    cursor->shown = true;
    cursor->scroll.x = scroll_to(view.x, view.width, cell.x, SCROLL_MARGIN);
    cursor->scroll.y = scroll_to(view.y, view.height, cell.y, SCROLL_MARGIN);
}
