#include "tetris/view/small_well.h"

#include "tetris/spec.h"
#include "tetris/view/shades.h"
#include "tetris/view/tiles.h"

/* For each block, and for none. Shading is too slow to do for every square of every rival. */
struct faces {
    colour of[BLOCK_GARBAGE + 1];
};

static struct faces faces_for(const struct tetris *game, const struct look *look)
{
    const enum square_kind filled = game->phase == PHASE_LOST ? SQUARE_FADED : SQUARE_BLOCK;
    struct faces faces;
    for (int block = BLOCK_NONE; block <= BLOCK_GARBAGE; block++) {
        const struct square square = {block != BLOCK_NONE ? filled : SQUARE_EMPTY,
                                      .block = (enum block)block};
        faces.of[block] = shades_of(look, square, false).face;
    }
    return faces;
}

void small_well_draw(const struct tetris *game, const struct look *look, struct canvas *canvas,
                     struct point corner, struct style wall)
{
    const bool shaded = tetris_look_is_shaded(look);
    const struct faces faces = faces_for(game, look);
    const struct style plain = look_text(look, ROLE_TEXT, TETRIS_ROLE_WELL);
    const wchar_t *shapes = look->ascii ? L" .\"#" : L" ▄▀█";
    struct well well = game->well;
    if (game->phase == PHASE_RUNNING) {
        well_place(&well, game->piece);
    }
    for (int row = 0; row < SMALL_WELL_HEIGHT; row++) {
        canvas_put(canvas, corner.x, corner.y + row, shaded ? L'▐' : L'│', wall);
        canvas_put(canvas, corner.x + SMALL_WELL_WIDTH - 1, corner.y + row, shaded ? L'▌' : L'│',
                   wall);
        for (int x = 0; x < WELL_WIDTH; x++) {
            const enum block upper = well_block(&well, (struct point){x, WELL_DEPTH - 1 - 2 * row});
            const enum block lower = well_block(&well, (struct point){x, WELL_DEPTH - 2 - 2 * row});
            const int shape = 2 * (upper != BLOCK_NONE) + (lower != BLOCK_NONE);
            canvas_put(canvas, corner.x + 1 + x, corner.y + row,
                       shaded ? (upper != lower ? L'▄' : ' ') : (uint32_t)shapes[shape],
                       shaded ? (struct style){faces.of[lower], faces.of[upper], 0} : plain);
        }
    }
}
