#include "tetris/title/heap.h"

#include <string.h>

#include "base/number.h"
#include "tetris/rules/piece.h"
#include "tetris/view/blocks.h"
#include "tetris/view/layout.h"

enum {
    COLUMN_LIMIT = 96,
    ROW_LIMIT = 12,
    VALLEY_ROWS = 3, /* how high it may be in the middle */
    LEAST_FLANK = 4, /* columns beside the card, or there is no heap */
};

/* Sizes are in blocks, and rows count up from the floor. */
struct heap {
    int width;
    int heights[COLUMN_LIMIT];
    int ceilings[COLUMN_LIMIT];
    char picture[ROW_LIMIT * (COLUMN_LIMIT + 1)];
};

static char *letter_at(struct heap *heap, struct point cell)
{
    return &heap->picture[(ROW_LIMIT - 1 - cell.y) * (heap->width + 1) + cell.x];
}

static void empty(struct heap *heap)
{
    memset(heap->picture, block_letter(BLOCK_NONE), sizeof heap->picture);
    for (int y = 0; y < ROW_LIMIT; y++) {
        *letter_at(heap, (struct point){heap->width, y}) = y > 0 ? '\n' : '\0';
    }
}

/* Whether the piece would lie there with no hole under it, and beside none of its own colour. */
static bool lies_well(struct heap *heap, enum block kind, const struct piece_cells *cells,
                      struct point shift)
{
    for (int i = 0; i < PIECE_CELLS; i++) {
        const struct point at = {cells->at[i].x + shift.x, cells->at[i].y + shift.y};
        if (at.x < 0 || at.x >= heap->width || at.y < heap->heights[at.x] ||
            at.y >= heap->ceilings[at.x]) {
            return false;
        }
        bool borne = at.y == heap->heights[at.x];
        for (int j = 0; j < PIECE_CELLS; j++) {
            borne |= point_equal(cells->at[j], (struct point){cells->at[i].x, cells->at[i].y - 1});
        }
        const char *place = letter_at(heap, at);
        const char own = block_letter(kind);
        if (!borne || (at.x > 0 && place[-1] == own) || place[1] == own ||
            (at.y > 0 && place[heap->width + 1] == own)) {
            return false;
        }
    }
    return true;
}

static void add(struct heap *heap, enum block kind, const struct piece_cells *cells,
                struct point shift)
{
    for (int i = 0; i < PIECE_CELLS; i++) {
        const struct point at = {cells->at[i].x + shift.x, cells->at[i].y + shift.y};
        *letter_at(heap, at) = block_letter(kind);
        heap->heights[at.x] = max_int(heap->heights[at.x], at.y + 1);
    }
}

/* Puts a piece on top of a column, trying the kinds and facings from number `turn` on. */
static bool cover(struct heap *heap, int column, int turn)
{
    for (int i = turn; i < turn + PIECE_KINDS * FACING_COUNT; i++) {
        const enum block kind = (enum block)(BLOCK_I + i % PIECE_KINDS);
        const struct piece_cells cells =
            piece_cells((struct piece){kind, (enum facing)(i % FACING_COUNT), {0, 0}});
        for (int j = 0; j < PIECE_CELLS; j++) {
            const struct point shift = {column - cells.at[j].x,
                                        heap->heights[column] - cells.at[j].y};
            if (lies_well(heap, kind, &cells, shift)) {
                add(heap, kind, &cells, shift);
                return true;
            }
        }
    }
    return false;
}

static void pile_up(struct heap *heap)
{
    int turn = 0;
    for (int y = 0; y < ROW_LIMIT; y++) {
        for (int x = 0; x < heap->width; x++) {
            if (heap->heights[x] == y && y < heap->ceilings[x] && cover(heap, x, turn)) {
                turn++;
            }
        }
    }
}

void heap_draw(const struct scene *scene, const struct title_layout *layout, struct canvas *canvas)
{
    const struct rect area = scene->area;
    const struct rect card = layout->card;
    const int block = layout->block > 2 * SMALLEST_BLOCK ? 2 * SMALLEST_BLOCK : SMALLEST_BLOCK;
    struct heap heap = {.width = min_int(area.width / block, COLUMN_LIMIT)};
    const int flank = (heap.width * block - card.width) / 2 / block - 1;
    if (flank < LEAST_FLANK) {
        return;
    }
    const int floor = area.y + area.height;
    const int under = clamp_int((floor - card.y - card.height - 1) * 2 / block, 0, VALLEY_ROWS);
    const int beside = min_int((floor - card.y) * 2 / block, ROW_LIMIT);
    for (int x = 0; x < heap.width; x++) {
        const int outward = flank - min_int(x, heap.width - 1 - x);
        heap.ceilings[x] = under + (beside - under) * max_int(outward, 0) / (flank + 1);
    }
    empty(&heap);
    pile_up(&heap);
    const struct size size = tetris_blocks_size(block, heap.picture);
    const struct point corner = {area.x + (area.width - size.width) / 2, floor - size.height};
    tetris_blocks_draw(canvas, scene->look, corner, block, heap.picture);
}
