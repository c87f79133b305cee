#include "ui/bevel.h"

/* The left half of each cell is in one colour, and the right half in the other. */
static void draw_halves(struct canvas *canvas, struct rect column, colour left, colour right)
{
    canvas_fill(canvas, column, L'▌', (struct style){left, right, 0});
}

void bevel_draw(struct canvas *canvas, struct rect rect, struct bevel bevel)
{
    const struct rect face = {rect.x, rect.y, rect.width - 1, rect.height};
    const int last = face.height - 1;
    canvas_fill(canvas, rect_row(face, 0), L'▆', (struct style){bevel.face, bevel.light, 0});
    for (int row = 1; row < last; row++) {
        const colour paper = 2 * row < face.height ? bevel.face : bevel.lower_face;
        canvas_fill(canvas, rect_row(face, row), ' ', (struct style){bevel.shadow, paper, 0});
    }
    canvas_fill(canvas, rect_row(face, last), L'▂',
                (struct style){bevel.shadow, bevel.lower_face, 0});
    draw_halves(canvas, (struct rect){rect.x + face.width, rect.y, 1, rect.height}, bevel.shadow,
                bevel.beyond);
}

void bevel_draw_left_edge(struct canvas *canvas, struct rect rect, colour light, colour paper)
{
    draw_halves(canvas, (struct rect){rect.x - 1, rect.y, 1, rect.height}, paper, light);
}
