#include "mines/view/race.h"

#include "base/language.h"
#include "mines/field.h"
#include "room/roster.h"
#include "ui/text.h"

enum {
    LEAST_AREA_SIDE = 3,
    MAP_COLUMNS = 8,
    MAP_ROWS = 3
};

/* How a map divides the field. No area is under three cells a side, unless the field is. */
static struct size race_map_size(struct size field)
{
    return (struct size){clamp_int(field.width / LEAST_AREA_SIDE, 1, MAP_COLUMNS),
                         clamp_int(field.height / LEAST_AREA_SIDE, 1, MAP_ROWS)};
}

int race_map_shade(const struct minefield *field, struct point area)
{
    const struct size cells = field->sight.size;
    const struct size map = race_map_size(cells);
    int all = 0;
    int reached = 0;
    for (int y = area.y * cells.height / map.height; y < (area.y + 1) * cells.height / map.height;
         y++) {
        for (int x = area.x * cells.width / map.width; x < (area.x + 1) * cells.width / map.width;
             x++) {
            const struct point cell = {x, y};
            all++;
            reached += tile_is_number(sight_tile(&field->sight, cell)) ||
                       sight_touches_number(&field->sight, cell);
        }
    }
    return reached * (RACE_SHADE_COUNT - 1) / max_int(all, 1);
}

static int percent_done(const struct minefield *field)
{
    const int safe = grid_area(field->sight.size) - field->sight.mines;
    return (safe - field->safe_left) * PERCENT / safe;
}

/* The name's row, and as much of the map under it as there is room for with a gap. */
static struct rect slot_of(const struct scene *scene, struct rect panel, int places)
{
    const int rivals = scene->round->count - 1;
    const int map = race_map_size(own_field(scene->seat)->sight.size).height;
    const int rows = panel.height >= rivals * (map + 1) ? map + 1 : 1;
    const int pitch = rows + (panel.height >= rivals * (rows + 1));
    const int top = panel.y + max_int(panel.height - rivals * pitch, 0) / 2;
    return (struct rect){panel.x, top + (places - 1) * pitch, panel.width, rows};
}

static void write_standing(const struct round *round, int seat, struct buffer *out)
{
    const struct minefield *field = round->seats[seat].state;
    if (round->left[seat]) {
        buffer_add(out, _("gone"));
    } else if (field->phase == PHASE_WON) {
        buffer_printf(out, "#%d %s", round_place(round, seat), number_clock(field->time, 0).text);
    } else {
        buffer_printf(out, "%s%d%%", field->time < field->frozen_until ? "* " : "",
                      percent_done(field));
    }
}

static void draw_rival(const struct round *round, int seat, struct canvas *canvas,
                       const struct look *look, struct rect slot)
{
    const struct minefield *field = round->seats[seat].state;
    const struct size map = race_map_size(field->sight.size);
    const wchar_t *shades = look->ascii ? L".:+#" : L"·░▒█";
    const int ink = field->time < field->frozen_until ? ROLE_ALERT : ROLE_TEXT;
    const struct style style = style_with(look_text(look, ink, ROLE_BACKGROUND), STYLE_BOLD);
    struct buffer standing = {0};
    struct buffer name = {0};
    write_standing(round, seat, &standing);
    text_fit_name(seat_name(&round->seats[seat]).text,
                  slot.width - text_width(buffer_text(&standing)) - 1, &name);
    canvas_label(canvas, slot, ALIGN_LEFT, buffer_text(&name), style);
    canvas_label(canvas, slot, ALIGN_RIGHT, buffer_text(&standing), style);
    buffer_free(&name);
    buffer_free(&standing);
    for (int y = 0; y < slot.height - 1; y++) {
        for (int x = 0; x < map.width; x++) {
            const int left = x * slot.width / map.width;
            const struct rect area = {slot.x + left, slot.y + 1 + y,
                                      (x + 1) * slot.width / map.width - left, 1};
            canvas_fill(canvas, area, (uint32_t)shades[race_map_shade(field, (struct point){x, y})],
                        look_text(look, ROLE_ACCENT, ROLE_PANEL));
        }
    }
}

void race_draw_rivals(const struct scene *scene, struct canvas *canvas, const struct look *look,
                      struct rect panel)
{
    for (int i = 1; i < scene->round->count && panel.width > 0; i++) {
        draw_rival(scene->round, scene_rival(scene, i), canvas, look, slot_of(scene, panel, i));
    }
}

int race_rival_at(const struct scene *scene, struct rect panel, struct point at)
{
    for (int i = 1; i < scene->round->count; i++) {
        if (rect_contains(slot_of(scene, panel, i), at)) {
            return scene_rival(scene, i);
        }
    }
    return NO_SEAT;
}

void race_write(const struct scene *scene, struct buffer *headline, struct buffer *detail)
{
    const struct minefield *field = own_field(scene->seat);
    const millis frozen = field->frozen_until - field->time;
    if (scene->countdown > 0) {
        buffer_printf(headline, _("The race starts in %d"), scene->countdown);
    } else if (frozen > 0) {
        buffer_printf(headline, _("A mine! Wait %d s"),
                      (int)((frozen + MILLIS_PER_SECOND - 1) / MILLIS_PER_SECOND));
    } else if (field->phase == PHASE_WON) {
        buffer_printf(headline, _("Finished in %s seconds"), number_seconds(field->time).text);
    }
    buffer_printf(detail, "%s: %d%%", scene->replay ? seat_name(scene->seat).text : _("You"),
                  percent_done(field));
}
