#include "mines/view/layout.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "mines/field.h"
#include "mines/learn/exercise.h"
#include "mines/spec.h"
#include "mines/view/face.h"
#include "ui/counter.h"

enum {
    COLUMNS_PER_ROW = 2, /* makes a tile look square */
    PLATE_COLUMNS = 3,   /* the frame's edge, a gap and the field's rim */
    MESSAGE_ROWS = 2,
    LESSON_ROWS = 2, /* more than those, and twice as many in a window narrower than... */
    LESSON_COLUMNS = 80,
    PANEL_COLUMNS = 18, /* with a gap on either side */
    PANEL_ROWS = 10,
    FIGURE_COLUMNS = PANEL_COLUMNS - 2,
    LEAST_DIGITS = 3,
    COUNTER_PADDING = 2,
    FACE_GAP = 2,
    WINDOW_GAP = 2, /* between a counter and the side of the window */
    ARROW_COLUMNS = 4,
    ARROW_ROWS = 2,
    LEAST_COLUMNS = 30,
    LEAST_ROWS = 12,
    SCROLL_MARGIN = 2, /* cells in view beyond the cursor: enough to reason about its neighbours */
    LEAST_VIEW = 2 * SCROLL_MARGIN + 1,
    LOW_BANDWIDTH_SIZE_LIMIT = 3,
    TALL_AREA = 30, /* rows, of which a field that scrolls can spare some for a large header */
};

/* The rows of the frame that are not the field. */
struct trim {
    int margin; /* above the header */
    int header; /* the field's rim has a row of its own under it */
    int below;
    int least_tile; /* the rows of the smallest tile that the header does not dwarf */
};

/* The first that fits is used. With no row below, the rim there shares the message's. */
static const struct trim trims[] = {
    {.margin = 1, .header = 5, .below = 2, .least_tile = 3},
    {.margin = 0, .header = 5, .below = 1, .least_tile = 3},
    {.margin = 1, .header = COUNTER_ROWS, .below = 2},
    {.margin = 1, .header = COUNTER_ROWS, .below = 1},
    {.margin = 0, .header = COUNTER_ROWS, .below = 1},
    {.margin = 0, .header = COUNTER_ROWS, .below = 0},
    {.margin = 1, .header = 1, .below = 2},
    {.margin = 1, .header = 1, .below = 1},
    {.margin = 0, .header = 1, .below = 1},
    {.margin = 0, .header = 1, .below = 0},
};
static const struct trim *const barest = &trims[COUNT_OF(trims) - 1];

static int rows_for_field(struct rect area, const struct trim *trim)
{
    return area.height - trim->margin - trim->header - 1 - trim->below - MESSAGE_ROWS;
}

/* With a rim on every side, for the arrows of a field that scrolls. */
static struct size room_with_rim(const struct scene *scene)
{
    const bool tall = scene->area.height >= TALL_AREA && !scene->look->ascii;
    const struct trim trim = {.margin = 1, .header = tall ? COUNTER_ROWS : 1, .below = 1};
    return (struct size){scene->area.width - 2 * PLATE_COLUMNS, rows_for_field(scene->area, &trim)};
}

/* The frame gives way before the tiles do, except on a slow link, where large tiles cost time. */
static struct size most_room(const struct scene *scene)
{
    return scene->look->low_bandwidth
               ? room_with_rim(scene)
               : (struct size){scene->area.width, rows_for_field(scene->area, barest)};
}

struct size mines_choose_tile(struct size cells, struct size room)
{
    const int fits =
        min_int(room.width / (cells.width * COLUMNS_PER_ROW), room.height / cells.height);
    const int rows = clamp_int(fits, 1, TILE_SIZE_LIMIT);
    return (struct size){rows * COLUMNS_PER_ROW, rows};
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

static int counter_columns(int digits, int header_rows)
{
    return digits * (header_rows > 1 ? COUNTER_DIGIT_COLUMNS : 1) + COUNTER_PADDING;
}

static int header_columns(int digits, int rows)
{
    return 2 * (counter_columns(digits, rows) + FACE_GAP) + face_size(rows).width;
}

static const struct trim *choose_trim(const struct scene *scene, const struct mines_layout *layout,
                                      bool scrolls)
{
    for (const struct trim *trim = trims; trim < barest; trim++) {
        const bool wide_enough =
            header_columns(layout->digits, trim->header) + 2 * WINDOW_GAP <= scene->area.width;
        if (layout->view.height * layout->tile.height <= rows_for_field(scene->area, trim) &&
            layout->tile.height >= trim->least_tile && (trim->below > 0 || !scrolls) &&
            (trim->header == 1 || (wide_enough && !scene->look->ascii))) {
            return trim;
        }
    }
    return barest;
}

/* One row is too few for a face, so it borrows that of the rim, unless an arrow needs it. */
static void place_header(struct mines_layout *layout, struct rect header, bool can_borrow)
{
    const int counter_rows = header.height > 1 ? COUNTER_ROWS : 1;
    const int width = counter_columns(layout->digits, counter_rows);
    const int y = header.y + (header.height - counter_rows) / 2;
    layout->mine_counter = (struct rect){header.x, y, width, counter_rows};
    layout->clock = (struct rect){header.x + header.width - width, y, width, counter_rows};
    header.height += header.height == 1 && can_borrow;
    layout->face = rect_centre(header, face_size(header.height));
}

static struct size field_size(const struct mines_layout *layout)
{
    return (struct size){layout->view.width * layout->tile.width,
                         layout->view.height * layout->tile.height};
}

/* The frame is centred together with the message below it. */
static void centre_frame(struct mines_layout *layout, struct rect area, struct size size)
{
    layout->frame = rect_centre(area, (struct size){size.width, size.height + MESSAGE_ROWS});
    layout->frame.height = size.height;
    layout->message = rect_inset(
        (struct rect){area.x, layout->frame.y + size.height, area.width, MESSAGE_ROWS}, 1, 0);
}

/* Everything but the arrows, around the tiles that are in view. */
static void place_frame(struct mines_layout *layout, const struct scene *scene,
                        const struct trim *trim, bool scrolls)
{
    const struct rect area = scene->area;
    const struct size field = field_size(layout);
    const bool can_spread = !scene->look->ascii && !scrolls;
    const int inner = max_int(field.width, header_columns(layout->digits, trim->header));
    const int side = clamp_int((area.width - inner) / 2, 0, PLATE_COLUMNS);
    const int above = trim->margin + trim->header + 1;
    centre_frame(layout, area, (struct size){inner + 2 * side, above + field.height + trim->below});

    const struct rect frame = layout->frame;
    layout->plate = side == PLATE_COLUMNS && trim->margin > 0 && trim->below > 1;
    layout->field = rect_centre(frame, field);
    layout->field.y = frame.y + above;
    const struct rect header = {frame.x, frame.y + trim->margin, frame.width, trim->header};
    place_header(layout, rect_inset(header, max_int(side, WINDOW_GAP), 0), can_spread);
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

struct size mines_least_area(const struct scene *scene)
{
    (void)scene;
    return (struct size){LEAST_COLUMNS, LEAST_ROWS};
}

static int tile_rows(const struct scene *scene, int wanted)
{
    const struct size cells = own_field(scene->seat)->sight.size;
    const int whole = mines_choose_tile(cells, most_room(scene)).height;
    if (wanted == TILE_SIZE_AUTO) {
        return scene->look->low_bandwidth ? min_int(whole, LOW_BANDWIDTH_SIZE_LIMIT) : whole;
    }
    const struct size few = {min_int(cells.width, LEAST_VIEW), min_int(cells.height, LEAST_VIEW)};
    const int scrolling = mines_choose_tile(few, room_with_rim(scene)).height;
    return min_int(wanted, max_int(whole, scrolling));
}

static struct mines_layout lay_out(const struct scene *scene, const struct cursor *cursor,
                                   int wanted)
{
    const struct size cells = own_field(scene->seat)->sight.size;
    const int rows = tile_rows(scene, wanted);
    struct mines_layout layout = {.digits = counter_digits(own_field(scene->seat)),
                                  .tile = {rows * COLUMNS_PER_ROW, rows}};
    const struct size room = most_room(scene);
    const struct size field = {cells.width * layout.tile.width, cells.height * rows};
    const bool scrolls = field.width > room.width || field.height > room.height;
    layout.view = choose_view(cursor, cells, layout.tile, scrolls ? room_with_rim(scene) : field);

    place_frame(&layout, scene, choose_trim(scene, &layout, scrolls), scrolls);
    place_arrows(&layout, cells);
    return layout;
}

static bool wants_figures(const struct scene *scene)
{
    return scene->round == NULL && config_number(scene->config, SETTING_SIDE_PANEL) &&
           !exercise_is_at(scene->seat);
}

/* The columns between a counter and the face. */
static int header_gap(const struct mines_layout *layout)
{
    return layout->face.x - layout->mine_counter.x - layout->mine_counter.width;
}

static bool header_holds_figures(const struct mines_layout *layout)
{
    return header_gap(layout) >= FIGURE_COLUMNS + 2 * FACE_GAP;
}

static void place_figures(struct mines_layout *layout)
{
    const struct rect counter = layout->mine_counter;
    const struct size size = {FIGURE_COLUMNS, counter.height};
    struct rect gap = {counter.x + counter.width, counter.y, header_gap(layout), counter.height};
    layout->figures[0] = rect_centre(gap, size);
    gap.x = layout->face.x + layout->face.width;
    layout->figures[1] = rect_centre(gap, size);
}

/*
 * The panel does not make a field scroll that would not. It makes the tiles smaller only if it
 * shows rivals, or if the header has no room for its figures.
 */
static bool has_panel(const struct scene *scene, int wanted)
{
    const int field = own_field(scene->seat)->sight.size.width * COLUMNS_PER_ROW;
    struct scene rest = *scene;
    rest.area.width -= PANEL_COLUMNS;
    if (rest.area.width < LEAST_COLUMNS ||
        (field > rest.area.width && field <= scene->area.width)) {
        return false;
    }
    if (!wants_figures(scene)) {
        return scene->round != NULL;
    }
    const struct mines_layout without = lay_out(scene, &(struct cursor){0}, wanted);
    return tile_rows(&rest, wanted) == without.tile.height || !header_holds_figures(&without);
}

/* The scene, less the side panel and the rows that a lesson's text takes beyond a message's. */
static struct scene board_scene(const struct scene *scene, int wanted)
{
    struct scene rest = *scene;
    const bool wraps =
        scene->area.width < LESSON_COLUMNS && scene->area.height >= LEAST_ROWS + 2 * LESSON_ROWS;
    rest.area.height -= exercise_is_at(scene->seat) ? LESSON_ROWS * (1 + wraps) : 0;
    rest.area.width -= has_panel(scene, wanted) ? PANEL_COLUMNS : 0;
    return rest;
}

int mines_tile_size(const struct scene *scene, int wanted)
{
    const struct scene rest = board_scene(scene, wanted);
    return tile_rows(&rest, wanted);
}

struct mines_layout mines_layout(const struct scene *scene, const struct cursor *cursor)
{
    const int wanted = config_number(scene->config, SETTING_TILE_SIZE);
    const struct scene rest = board_scene(scene, wanted);
    struct mines_layout layout = lay_out(&rest, cursor, wanted);
    layout.message.height += scene->area.height - rest.area.height;
    if (rest.area.width < scene->area.width) {
        const int y = min_int(layout.field.y, layout.message.y - PANEL_ROWS);
        layout.panel = (struct rect){layout.frame.x + layout.frame.width + 1,
                                     max_int(y, scene->area.y), FIGURE_COLUMNS, PANEL_ROWS};
        if (scene->round != NULL) {
            layout.panel.y = scene->area.y;
            layout.panel.height = scene->area.height - MESSAGE_ROWS;
        } else {
            layout.message.width += PANEL_COLUMNS;
        }
    } else if (wants_figures(scene) && header_holds_figures(&layout)) {
        place_figures(&layout);
    }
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
