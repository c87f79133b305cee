#include "mines/view/edges.h"

#include "mines/spec.h"

bool edges_are_shaded(const struct look *look)
{
    return look->depth == DEPTH_RICH && !look->ascii;
}

/*
 * No character has two edges, so corners meet only if the upright edges get columns of their own,
 * beside the rows that hold the level ones.
 */
static void draw_sides(struct canvas *canvas, struct rect inside, struct style left,
                       struct style right)
{
    canvas_fill(canvas, (struct rect){inside.x - 1, inside.y, 1, inside.height}, L'▕', left);
    canvas_fill(canvas, (struct rect){inside.x + inside.width, inside.y, 1, inside.height}, L'▏',
                right);
}

void edges_plate(struct canvas *canvas, const struct look *look, struct rect rect)
{
    if (!edges_are_shaded(look)) {
        return;
    }
    const struct rect across = rect_inset(rect, 1, 0);
    canvas_fill(canvas, rect_row(across, 0), L'▔', look_style(look, ROLE_LIGHT, ROLE_FRAME));
    canvas_fill(canvas, rect_row(across, rect.height - 1), L'▁',
                look_style(look, ROLE_SHADOW, ROLE_FRAME));
    draw_sides(canvas, across, look_style(look, ROLE_LIGHT, ROLE_BACKGROUND),
               look_style(look, ROLE_SHADOW, ROLE_BACKGROUND));
}

void edges_beside(struct canvas *canvas, const struct look *look, struct rect inside, bool raised)
{
    if (edges_are_shaded(look)) {
        draw_sides(canvas, inside, look_style(look, raised ? ROLE_LIGHT : ROLE_SHADOW, ROLE_FRAME),
                   look_style(look, raised ? ROLE_SHADOW : ROLE_LIGHT, ROLE_FRAME));
    }
}

void edges_sunken(struct canvas *canvas, const struct look *look, struct rect inside)
{
    if (!edges_are_shaded(look)) {
        canvas_frame(canvas, rect_inset(inside, -1, -1), look_text(look, ROLE_MINE, ROLE_FRAME));
        return;
    }
    canvas_fill(canvas, rect_row(inside, -1), L'▁', look_style(look, ROLE_SHADOW, ROLE_FRAME));
    canvas_fill(canvas, rect_row(inside, inside.height), L'▔',
                look_style(look, ROLE_LIGHT, ROLE_FRAME));
    edges_beside(canvas, look, inside, false);
}

void edges_deep(struct canvas *canvas, const struct look *look, struct rect inside)
{
    const struct rect across = {inside.x - 1, inside.y, inside.width + 1, inside.height};
    canvas_fill(canvas, rect_row(across, -1), L'▂', look_style(look, ROLE_SHADOW, ROLE_FRAME));
    canvas_fill(canvas, rect_row(across, across.height), L'▆',
                look_style(look, ROLE_FRAME, ROLE_LIGHT));
    canvas_fill(canvas, (struct rect){across.x, across.y, 1, across.height}, ' ',
                look_style(look, ROLE_SHADOW, ROLE_SHADOW));
}
