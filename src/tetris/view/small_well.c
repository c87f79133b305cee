#include "tetris/view/small_well.h"

#include "tetris/spec.h"
#include "tetris/view/shades.h"
#include "tetris/view/tiles.h"

static struct square square_at(const struct tetris *game, const struct well *well, struct point at)
{
    const enum block block = well_block(well, at);
    const enum square_kind filled = game->phase == PHASE_LOST ? SQUARE_FADED : SQUARE_BLOCK;
    return (struct square){block != BLOCK_NONE ? filled : SQUARE_EMPTY, .block = block};
}

static void draw_pair(const struct look *look, struct canvas *canvas, struct point at,
                      struct square upper, struct square lower)
{
    const int shape = 2 * square_is_block(upper) + square_is_block(lower);
    if (tetris_look_is_shaded(look)) {
        const struct style style = {shades_of(look, upper, false).face,
                                    shades_of(look, lower, false).face, 0};
        canvas_put(canvas, at.x, at.y, shape != 0 ? L'▀' : ' ', style);
    } else {
        const wchar_t *shapes = look->ascii ? L" .\"#" : L" ▄▀█";
        canvas_put(canvas, at.x, at.y, (uint32_t)shapes[shape],
                   look_text(look, ROLE_TEXT, TETRIS_ROLE_WELL));
    }
}

void small_well_draw(const struct tetris *game, const struct look *look, struct canvas *canvas,
                     struct point corner, struct style wall)
{
    const bool shaded = tetris_look_is_shaded(look);
    struct well well = game->well;
    if (game->phase == PHASE_RUNNING) {
        well_place(&well, game->piece);
    }
    for (int row = 0; row < SMALL_WELL_HEIGHT; row++) {
        const int y = WELL_DEPTH - 1 - 2 * row;
        canvas_put(canvas, corner.x, corner.y + row, shaded ? L'▐' : L'│', wall);
        canvas_put(canvas, corner.x + SMALL_WELL_WIDTH - 1, corner.y + row, shaded ? L'▌' : L'│',
                   wall);
        for (int x = 0; x < WELL_WIDTH; x++) {
            draw_pair(look, canvas, (struct point){corner.x + 1 + x, corner.y + row},
                      square_at(game, &well, (struct point){x, y}),
                      square_at(game, &well, (struct point){x, y - 1}));
        }
    }
}
