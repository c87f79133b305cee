#include "tetris/title/logo.h"

#include <stdio.h>

#include "tetris/rules/piece.h"
#include "tetris/view/blocks.h"

static const char full[] = "ZZZ.LLL.OOO.SSS.III.TTT\n"
                           ".Z..L....O..S.S..I..T..\n"
                           ".Z..LL...O..SS...I..TTT\n"
                           ".Z..L....O..S.S..I....T\n"
                           ".Z..LLL..O..S.S.III.TTT";

static const char narrow[] = "ZZZ.LL.OOO.SS..I.TT\n"
                             ".Z..L...O..S.S.I.T.\n"
                             ".Z..LL..O..SS..I.TT\n"
                             ".Z..L...O..S.S.I..T\n"
                             ".Z..LL..O..S.S.I.TT";

bool logo_is_full(int block, int room)
{
    return tetris_blocks_size(block, full).width + 2 * block <= room;
}

static const char *picture_for(int block, int room)
{
    return logo_is_full(block, room) ? full : narrow;
}

struct size logo_size(int block, int room)
{
    return tetris_blocks_size(block, picture_for(block, room));
}

void logo_draw(struct canvas *canvas, const struct look *look, struct point corner, int block,
               int room)
{
    char picture[sizeof full];
    snprintf(picture, sizeof picture, "%s", picture_for(block, room));
    /* On a slow link each change of colour counts. */
    for (char *letter = picture; look->low_bandwidth && *letter != '\0'; letter++) {
        if (*letter != '\n' && *letter != block_letter(BLOCK_NONE)) {
            *letter = block_letter(BLOCK_I);
        }
    }
    tetris_blocks_draw(canvas, look, corner, block, picture);
}
