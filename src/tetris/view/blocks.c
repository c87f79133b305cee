#include "tetris/view/blocks.h"

#include <string.h>

#include "base/number.h"
#include "tetris/view/tiles.h"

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

static enum block block_of(char letter)
{
    enum block kind = BLOCK_GARBAGE;
    while (kind != BLOCK_NONE && block_letter(kind) != letter) {
        kind--;
    }
    return kind;
}

void tetris_blocks_draw(struct canvas *canvas, const struct look *look, struct point corner,
                        int block, const char *picture)
{
    struct rect cell = {corner.x, corner.y, block, block / 2};
    for (; *picture != '\0'; picture++) {
        if (block_of(*picture) != BLOCK_NONE) {
            tetris_tile_block(canvas, look, cell, block_of(*picture));
        }
        cell.y += *picture == '\n' ? cell.height : 0;
        cell.x = *picture == '\n' ? corner.x : cell.x + cell.width;
    }
}
