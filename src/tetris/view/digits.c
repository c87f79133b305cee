#include "tetris/view/digits.h"

#include <string.h>

#include "base/number.h"
#include "tetris/view/tiles.h"

enum {
    DIGIT_WIDTH = 3,
    DIGIT_HEIGHT = 5,
    DIGIT_STEP = DIGIT_WIDTH + 1,
};

static const char *const font[DIGIT_HEIGHT] = {
    "###  #  ### ### # # ### ### ### ### ###", //
    "# # ##    #   # # # #   #     # # # # #", //
    "# #  #  ### ### ### ### ###   # ### ###", //
    "# #  #  #     #   #   # # #   # # #   #", //
    "### ### ### ###   # ### ###   # ### ###",
};

static void draw_digit(const struct tetris_board *board, struct canvas *canvas, struct point corner,
                       int digit)
{
    const struct size size = board->layout.cell;
    const enum block kind = (enum block)(BLOCK_I + digit % PIECE_KINDS);
    for (int y = 0; y < DIGIT_HEIGHT; y++) {
        for (int x = 0; x < DIGIT_WIDTH; x++) {
            const struct rect cell = {corner.x + x * size.width, corner.y + y * size.height,
                                      size.width, size.height};
            if (font[y][digit * DIGIT_STEP + x] == '#') {
                tetris_tile_block(canvas, board->look, cell, kind);
            }
        }
    }
}

void tetris_digits_draw(const struct tetris_board *board, struct canvas *canvas, int number)
{
    const struct numeral digits = number_plain(number);
    const int count = (int)strlen(digits.text);
    const struct size cell = board->layout.cell;
    /* In the upper half, clear of any rows that the game starts with. */
    struct rect half = board->layout.well;
    half.height /= 2;
    const struct rect place = rect_centre(
        half, (struct size){(count * DIGIT_STEP - 1) * cell.width, DIGIT_HEIGHT * cell.height});
    for (int i = 0; i < count; i++) {
        const struct point corner = {place.x + i * DIGIT_STEP * cell.width, place.y};
        draw_digit(board, canvas, corner, digits.text[i] - '0');
    }
}
