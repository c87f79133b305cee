#include "arcade/lobby/emblems.h"

#include "mines/view/tiles.h"
#include "tetris/view/blocks.h"

static struct rect bounds_of(struct point corner, int block)
{
    return (struct rect){corner.x, corner.y, EMBLEM_COLUMNS * block, EMBLEM_ROWS * block / 2};
}

static enum tile tile_of(char symbol)
{
    if (symbol == '#') {
        return TILE_COVERED;
    }
    return symbol == 'F' ? TILE_FLAG : (enum tile)(symbol - '0');
}

void emblem_draw_field(const struct scene *scene, struct canvas *canvas, struct point corner,
                       int block)
{
    static const char *const field[EMBLEM_ROWS] = {"001F11###", "1121223##", "#F101F###"};
    for (int y = 0; y < EMBLEM_ROWS; y++) {
        for (int x = 0; x < EMBLEM_COLUMNS; x++) {
            const struct rect rect = {corner.x + x * block, corner.y + y * block / 2, block,
                                      block / 2};
            tile_draw(canvas, scene, rect,
                      &(struct tile_view){tile_of(field[y][x]), .cell = {x, y}});
        }
    }
    if (tiles_overlap(scene->look, block / 2)) {
        tiles_close(canvas, bounds_of(corner, block), scene->look->colours[ROLE_PANEL]);
    }
}

void emblem_draw_blocks(const struct scene *scene, struct canvas *canvas, struct point corner,
                        int block)
{
    tetris_blocks_draw(canvas, scene->look, corner, block, "J..TTT...\nJJJ.TSSOO\nIIIISS.OO");
}
