#include "mines/view/bevel.h"

#include "mines/spec.h"

bool bevel_is_shaded(const struct look *look)
{
    return look->depth == DEPTH_RICH && !look->ascii;
}

/*
 * No character has two edges, so corners meet only if the upright edges get columns of their own,
 * beside the rows that hold the level ones.
 */
static void draw_sides(struct canvas *canvas, struct rect rect, struct style left,
                       struct style right)
{
    canvas_fill(canvas, (struct rect){rect.x, rect.y, 1, rect.height}, L'▕', left);
    canvas_fill(canvas, (struct rect){rect.x + rect.width - 1, rect.y, 1, rect.height}, L'▏',
                right);
}

static void draw_box(struct canvas *canvas, const struct look *look, struct rect rect, int top_left,
                     int bottom_right, int outside)
{
    const struct rect across = rect_inset(rect, 1, 0);
    canvas_fill(canvas, rect_row(across, 0), L'▔', look_style(look, top_left, ROLE_FRAME));
    canvas_fill(canvas, rect_row(across, rect.height - 1), L'▁',
                look_style(look, bottom_right, ROLE_FRAME));
    draw_sides(canvas, rect, look_style(look, top_left, outside),
               look_style(look, bottom_right, outside));
}

void bevel_plate(struct canvas *canvas, const struct look *look, struct rect rect)
{
    if (bevel_is_shaded(look)) {
        draw_box(canvas, look, rect, ROLE_LIGHT, ROLE_SHADOW, ROLE_BACKGROUND);
    }
}

void bevel_hollow(struct canvas *canvas, const struct look *look, struct rect rect)
{
    if (bevel_is_shaded(look)) {
        draw_box(canvas, look, rect, ROLE_SHADOW, ROLE_LIGHT, ROLE_FRAME);
    } else {
        canvas_frame(canvas, rect, look_text(look, ROLE_MINE, ROLE_FRAME));
    }
}

void bevel_rim(struct canvas *canvas, const struct look *look, struct rect rect)
{
    if (!bevel_is_shaded(look)) {
        bevel_hollow(canvas, look, rect);
        return;
    }
    const struct style light = look_style(look, ROLE_LIGHT, ROLE_FRAME);
    const struct style shadow = look_style(look, ROLE_SHADOW, ROLE_FRAME);
    const struct rect across = rect_inset(rect, 1, 0);
    canvas_fill(canvas, rect_row(across, 0), L'▁', shadow);
    canvas_fill(canvas, rect_row(across, rect.height - 1), L'▔', light);
    draw_sides(canvas, rect_inset(rect, 0, 1), shadow, light);
}
