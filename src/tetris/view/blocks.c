#include "tetris/view/blocks.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "tetris/view/block_grid.h"

static struct size count_blocks(const char *picture)
{
    struct size size = {0, 0};
    while (*picture != '\0') {
        const size_t length = strcspn(picture, "\n");
        size = (struct size){max_int(size.width, (int)length), size.height + 1};
        picture += length + (picture[length] == '\n');
    }
    return size;
}

struct size tetris_blocks_size(int block, const char *picture)
{
    const struct size count = count_blocks(picture);
    return (struct size){count.width * block, (count.height * block + 1) / 2};
}

void tetris_blocks_draw(struct canvas *canvas, const struct look *look, struct point corner,
                        int block, const char *picture)
{
    const struct size size = count_blocks(picture);
    struct square *squares = NEW_ARRAY(struct square, (size_t)size.width * (size_t)size.height);
    for (struct point at = {0, 0}; *picture != '\0'; picture++) {
        enum block kind = BLOCK_NONE;
        if (block_parse(*picture, &kind) && kind != BLOCK_NONE) {
            squares[at.y * size.width + at.x] = (struct square){SQUARE_BLOCK, .block = kind};
        }
        at = *picture == '\n' ? (struct point){0, at.y + 1} : (struct point){at.x + 1, at.y};
    }
    block_grid_draw(&(struct block_grid){look, squares, size, corner, block}, canvas);
    free(squares);
}
