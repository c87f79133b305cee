#include "mines/relief.h"

#include "mines/vocabulary.h"

bool relief_is_shaded(const struct look *look)
{
    return look->depth == DEPTH_RICH;
}

static struct rect column_of(struct rect rect, int column)
{
    return (struct rect){rect.x + column, rect.y, 1, rect.height};
}

static void draw_line(struct canvas *canvas, struct rect rect, colour paper)
{
    canvas_frame(canvas, rect, (struct style){colour_legible(COLOUR_BLACK, paper), paper, 0});
}

void relief_raise(struct canvas *canvas, const struct look *look, struct rect rect, colour paper)
{
    if (!relief_is_shaded(look)) {
        draw_line(canvas, rect, paper);
        return;
    }
    const struct style light = {look->colours[ROLE_LIGHT], paper, 0};
    const struct style shadow = {look->colours[ROLE_SHADOW], paper, 0};
    canvas_fill(canvas, rect_row(rect, 0), L'▔', light);
    canvas_fill(canvas, rect_row(rect, rect.height - 1), L'▁', shadow);
    canvas_fill(canvas, column_of(rect, 0), L'▏', light);
    canvas_fill(canvas, column_of(rect, rect.width - 1), L'▕', shadow);
}

void relief_sink(struct canvas *canvas, const struct look *look, struct rect rect, colour paper)
{
    if (!relief_is_shaded(look)) {
        draw_line(canvas, rect, paper);
        return;
    }
    const struct style light = {look->colours[ROLE_LIGHT], paper, 0};
    const struct style shadow = {look->colours[ROLE_SHADOW], paper, 0};
    const struct rect across = rect_inset(rect, 1, 0);
    const struct rect down = rect_inset(rect, 0, 1);
    canvas_fill(canvas, rect_row(across, 0), L'▁', shadow);
    canvas_fill(canvas, rect_row(across, rect.height - 1), L'▔', light);
    canvas_fill(canvas, column_of(down, 0), L'▕', shadow);
    canvas_fill(canvas, column_of(down, rect.width - 1), L'▏', light);
}
