#include "mines/screens/mine_map.h"

#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "mines/dealer.h"
#include "mines/field.h"
#include "mines/view/layout.h"
#include "mines/view/tiles.h"
#include "ui/dialog_view.h"

/* What the dialog takes around the map: its frame, the message and the button. */
enum {
    TRIM_COLUMNS = 2,
    TRIM_ROWS = 3
};

static struct size tile_size(const struct scene *scene)
{
    const struct rect room = rect_inset(scene->area, TRIM_COLUMNS, TRIM_ROWS);
    return mines_choose_tile(own_field(scene->seat)->sight.size,
                             (struct size){room.width, room.height});
}

/* The cells that show in `window`, wholly or in part, of a map that is drawn on `body`. */
static struct rect cells_in_view(struct rect body, struct rect window, struct size tile)
{
    const struct rect shown = rect_intersect(body, window);
    const struct point first = {(shown.x - body.x) / tile.width, (shown.y - body.y) / tile.height};
    const struct point last = {(shown.x + shown.width - 1 - body.x) / tile.width,
                               (shown.y + shown.height - 1 - body.y) / tile.height};
    return (struct rect){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

static struct size map_size(const struct scene *scene)
{
    const struct size cells = own_field(scene->seat)->sight.size;
    const struct size tile = tile_size(scene);
    return (struct size){cells.width * tile.width, cells.height * tile.height};
}

/* The title of a map that scrolls says which part of it shows. */
static void write_title(const struct scene *scene, struct dialog *dialog)
{
    const struct dialog_layout layout = dialog_lay_out(dialog, scene->area);
    const struct rect map = rect_centre(layout.body, map_size(scene));
    const struct rect view = cells_in_view(map, layout.window, tile_size(scene));
    struct buffer title = {0};
    if (map.width > layout.window.width || map.height > layout.window.height) {
        buffer_printf(&title, _("Mine map: columns %d-%d, rows %d-%d"), view.x + 1,
                      view.x + view.width, view.y + 1, view.y + view.height);
    } else {
        buffer_add(&title, _("Mine map"));
    }
    dialog_set_title(dialog, buffer_text(&title));
    buffer_free(&title);
}

static void scroll_to_cursor(const struct scene *scene, struct point cursor, struct dialog *dialog)
{
    const struct size tile = tile_size(scene);
    const struct rect window = dialog_lay_out(dialog, scene->area).window;
    const int x = (cursor.x - window.width / tile.width / 2) * tile.width;
    const int y = (cursor.y - window.height / tile.height / 2) * tile.height;
    dialog->scroll.x = clamp_int(x, 0, max_int(dialog->body.width - window.width, 0));
    dialog->scroll.y = clamp_int(y, 0, max_int(dialog->body.height - window.height, 0));
}

/* The screen's state is the cell under the cursor. */
static void build(const struct session *session, struct screen *screen)
{
    const struct point *cursor = screen->state;
    const struct scene scene = session_scene(session);
    struct dialog *dialog = &screen->dialog;
    dialog->body = map_size(&scene);
    dialog_add_button(dialog, N_("Close"), BUTTON_CLOSE);
    if (!stage_is_over(session_stage(session))) {
        dialog_set_message(dialog, _("This game is now unranked."));
    }
    scroll_to_cursor(&scene, *cursor, dialog);
    write_title(&scene, dialog);
}

static millis tick(struct session *session, struct screen *screen)
{
    if (!screen->stale) {
        const struct scene scene = session_scene(session);
        write_title(&scene, &screen->dialog);
    }
    return NEVER;
}

static enum tile solution(const struct minemap *map, struct point at)
{
    const int cell = grid_cell(map->size, at);
    return map->mined[cell] ? TILE_MINE : (enum tile)minemap_number(map, cell);
}

static void paint(const struct scene *scene, const struct screen *screen, struct canvas *canvas,
                  struct rect body)
{
    const struct point *cursor = screen->state;
    const struct size tile = tile_size(scene);
    const struct rect map = rect_centre(body, map_size(scene));
    const struct rect view = cells_in_view(map, canvas->clip, tile);
    struct tile_stamps stamps = {0};
    for (int y = view.y; y < view.y + view.height; y++) {
        for (int x = view.x; x < view.x + view.width; x++) {
            const struct point cell = {x, y};
            const struct rect rect = {map.x + x * tile.width, map.y + y * tile.height, tile.width,
                                      tile.height};
            const struct tile_view shown = {solution(&own_field(scene->seat)->map, cell), cell,
                                            .under_cursor = point_equal(cell, *cursor)};
            tile_stamp(canvas, scene, rect, &shown, &stamps);
        }
    }
    if (tiles_overlap(scene->look, tile.height)) {
        tiles_close(canvas, map, scene->look->colours[ROLE_PANEL]);
    }
}

static const struct screen_type map_screen = {.build = build, .paint = paint, .tick = tick};

static void show_map(struct session *session, struct point start)
{
    if (!stage_is_over(session_stage(session))) {
        seat_aid(&session->seat);
    }
    session_open_screen(session, &map_screen, NEW_WITH(struct point, start.x, start.y));
}

void mines_map_open(struct session *session, struct point cursor)
{
    dealer_deal(session, cursor, show_map);
}
