#include "support/tetris_picture.h"

#include <check.h>
#include <string.h>

enum block picture_block(char letter)
{
    enum block block = BLOCK_NONE;
    if (!block_parse(letter, &block)) {
        ck_abort_msg("'%c' is no block", letter);
    }
    return block;
}

struct well picture_read(const char *rows)
{
    struct well well = {0};
    const int height = (int)(strlen(rows) + 1) / (WELL_WIDTH + 1);
    for (int row = 0; row < height; row++) {
        for (int x = 0; x < WELL_WIDTH; x++) {
            const char letter = rows[row * (WELL_WIDTH + 1) + x];
            well_set(&well, (struct point){x, height - 1 - row}, picture_block(letter));
        }
    }
    return well;
}

struct picture picture_of(const struct well *well, const struct piece *piece)
{
    struct well both = *well;
    if (piece != NULL) {
        well_place(&both, *piece);
    }
    const int height = well_height(&both);
    struct picture picture = {0};
    char *out = picture.text;
    for (int y = height - 1; y >= 0; y--) {
        for (int x = 0; x < WELL_WIDTH; x++) {
            const struct point cell = {x, y};
            const bool falling = well_is_filled(&both, cell) && !well_is_filled(well, cell);
            *out++ = (char)(falling ? '*' : block_letter(well_block(well, cell)));
        }
        *out++ = y > 0 ? '/' : '\0';
    }
    return picture;
}

struct tetris picture_game(const char *rows, enum block kind)
{
    const struct position position = {.well = picture_read(rows)};
    struct tetris game = tetris_new((struct mode){.level = 1, .goal = GOAL_NONE}, 0, &position);
    game.queue.coming[0] = kind;
    unsigned effects = 0;
    ck_assert(tetris_apply(&game, TETRIS_START, &effects));
    return game;
}
