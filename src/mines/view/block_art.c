#include "mines/view/block_art.h"

#include <stddef.h>

#include "base/memory.h"

enum {
    LEAST_ROWS = 2
};

/* Each sheet has its symbols side by side, in the order of their enum, each as wide as a tile. */

static const wchar_t *const small_marks[] = {L" ▆▆", L" ▙ "};

static const wchar_t *const medium_digits[] = {
    L"  ▄  | ▄▄▖ | ▄▄▖ | ▄ ▄ | ▄▄▄ | ▗▄▖ | ▄▄▄ | ▗▄▖ ",
    L" ▀█  | ▗▄▛ | ▗▄▛ | █▄█ | █▄▖ | █▄▖ |  ▗▛ | ▜▄▛ ",
    L" ▄█▄ | █▄▄ | ▄▄▛ |   █ | ▄▄▛ | ▜▄▛ |  █  | ▜▄▛ ",
};
static const wchar_t *const medium_marks[] = {
    L" ▆▆▆ | ▗▄▖ |▗ ▄ ▖|▗ ▄ ▖|▗▖ ▗▖|   ▗▖|  ▄  |     ",
    L" ▛▀▀ | ▀▗▛ |▄███▄|▄█▄█▄| ▀▄▀ |▗▖▄▛ |  █  |▄▀▄▄▀",
    L"▄▙▖  |  ▄  |▗▀█▀▖|▗▀█▀▖|▗▛ ▜▖| ▀▘  |  ▄  |     ",
};

static const wchar_t *const large_digits[] = {
    L"   ▄▖  |  ▄▄▄  | ▗▄▄▄  | ▗▄ ▄▖ | ▗▄▄▄▖ |  ▄▄▄  | ▗▄▄▄▖ |  ▄▄▄  ",
    L"  ▀█▌  | ▝▘▗█▘ |  ▗▄█▘ | ▐█ █▌ | ▐█▄▄  | ▐█▄▄  |   ▗█▘ | ▝█▄█▘ ",
    L"   █▌  |  ▟▛   |    █▌ | ▝▀▀█▌ |    █▌ | ▐█ █▌ |  ▗█▘  | ▐█ █▌ ",
    L"  ▀▀▀▘ | ▝▀▀▀▘ | ▝▀▀▀  |    ▀▘ | ▝▀▀▀  |  ▀▀▀  |  ▝▀   |  ▀▀▀  ",
};
static const wchar_t *const large_marks[] = {
    L"  ▆▆▆▆ |  ▄▄▄  | ▖ ▄ ▗ |▗▖ ▄ ▗▖| ▄▖ ▗▄ |     ▄▖|  ▗▄▖  |       ",
    L"  ████ | ▝▘▗█▘ |▗▟███▙▖|▗▟▙▀▟▙▖| ▝▜▄▛▘ |    ▟▛ |  ▐█▌  | ▟█▖ ▗▖",
    L"  ▌    |   ▀   |▝▜███▛▘|▝▜▛▄▜▛▘| ▗▟▀▙▖ |▝█▄█▀  |   ▀   |▝▘ ▀█▛ ",
    L"▗▄▙▄   |   ▀   | ▘ ▀ ▝ |▝▘ ▀ ▝▘| ▀▘ ▝▀ |  ▀▘   |  ▝▀▘  |       ",
};

static const wchar_t *const huge_digits[] = {
    L"   ▗▄▖   |  ▗▄▄▄▖  |  ▄▄▄▄▖  |    ▗▄▄  | ▗▄▄▄▄▄  |   ▄▄▄▖  | ▗▄▄▄▄▄▖ |  ▗▄▄▄▖  ",
    L"  ▟██▌   | ▝▀▘ ▐█▌ | ▝▀  ▐█▌ |   ▟▛██  | ▐█▌     | ▗█▛     |     ▟█▘ | ▐█▌ ▐█▌ ",
    L"   ▐█▌   |   ▗▟█▀  |   ▀▀▜▙▖ | ▗█▛ ██  | ▝▀▀▀▜▙▖ | ▐█▛▀▜▙▖ |    ▟█▘  | ▗▟▛▀▜▙▖ ",
    L"   ▐█▌   |  ▟█▀    | ▗▄  ▐█▌ | ▝▀▀▀██▘ | ▗▄  ▐█▌ | ▐█▌ ▐█▌ |   ▟█▘   | ▐█▌ ▐█▌ ",
    L"  ▀▀▀▀▀  | ▝▀▀▀▀▀▘ |  ▀▀▀▀▘  |     ▀▀  |  ▀▀▀▀▘  |  ▝▀▀▀▘  |   ▀▀    |  ▝▀▀▀▘  ",
};
static const wchar_t *const huge_marks[] = {
    L"   ▆▆▆▆▆ |         |    ▄    |▗▖  ▄  ▗▖| ▄▄   ▄▄ |         |         |         ",
    L"   █████ |  ▗▛▀█▖  | ▝▙███▟▘ | ▝▚▄█▄▞▘ | ▝▜▙▄▟▛▘ |     ▗█▘ |   ▐█▌   |  ▗▄     ",
    L"   ▛▀▀▀▀ |    ▟▀   | ██▄████ |▐██▌ ▐██▌|   ▐█▌   | ▗▄ ▄█▘  |   ▝█▘   | ▗▛▀▙▄▟▘ ",
    L"   ▌     |    ▄    | ▗▛███▜▖ | ▗▞▀█▀▚▖ | ▗▟▛▀▜▙▖ |  ▀█▛    |   ▗▄▖   |     ▀▘  ",
    L" ▗▄▙▄    |         |    ▀    |▝▘  ▀  ▝▘| ▀▀   ▀▀ |         |         |         ",
};

static const struct {
    const wchar_t *const *digits;
    const wchar_t *const *marks;
    int pole_row; /* the first below the cloth of a flag */
} sheets[] = {
    {NULL, small_marks, 1},
    {medium_digits, medium_marks, 2},
    {large_digits, large_marks, 2},
    {huge_digits, huge_marks, 3},
};

bool block_art_exists(enum symbol symbol, int tile_rows)
{
    if (tile_rows == LEAST_ROWS) {
        return symbol == SYMBOL_FLAG;
    }
    return symbol != SYMBOL_BLANK && symbol <= SYMBOL_GUESS && tile_rows > LEAST_ROWS &&
           tile_rows < LEAST_ROWS + (int)COUNT_OF(sheets);
}

void block_art_draw(struct canvas *canvas, struct rect tile, enum symbol symbol,
                    struct block_inks inks)
{
    const int size = tile.height - LEAST_ROWS;
    const bool digit = symbol < SYMBOL_FLAG;
    const wchar_t *const *sheet = digit ? sheets[size].digits : sheets[size].marks;
    const int start = ((int)symbol - (digit ? 1 : SYMBOL_FLAG)) * tile.width;
    for (int y = 0; y < tile.height; y++) {
        const bool in_pole = symbol == SYMBOL_FLAG && y >= sheets[size].pole_row;
        for (int x = 0; x < tile.width - 1; x++) {
            const wchar_t block = sheet[y][start + x];
            const struct style style = {in_pole ? inks.pole : inks.ink,
                                        block == L'▆' ? inks.top_edge : inks.paper,
                                        inks.attributes};
            if (block != L' ') {
                canvas_put(canvas, tile.x + x, tile.y + y, (uint32_t)block, style);
            }
        }
    }
}
