#include "tetris/formats/fumen.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void fumen_append(struct fumen *fumen, const struct fumen_page *page)
{
    struct fumen_page copy = *page;
    copy.comment = page->comment != NULL ? string_copy(page->comment) : NULL;
    RESERVE(struct fumen_page, fumen->pages, fumen->capacity, fumen->count + 1);
    fumen->pages[fumen->count++] = copy;
}

void fumen_free(struct fumen *fumen)
{
    for (size_t i = 0; i < fumen->count; i++) {
        free(fumen->pages[i].comment);
    }
    free(fumen->pages);
    *fumen = (struct fumen){0};
}

bool fumen_page_is_inside(const struct fumen_page *page)
{
    if (well_height(&page->well) > FUMEN_ROWS) {
        return false;
    }
    if (page->piece.kind == BLOCK_NONE) {
        return true;
    }
    const struct rect bounds = piece_bounds(page->piece);
    return bounds.x >= 0 && bounds.x + bounds.width <= WELL_WIDTH && bounds.y >= 0 &&
           bounds.y + bounds.height <= FUMEN_ROWS;
}

/* Unlike a piece in play, that of a page may lie over blocks. */
static void stamp(struct well *well, struct piece piece)
{
    const struct piece_cells cells = piece_cells(piece);
    for (int i = 0; i < PIECE_CELLS; i++) {
        well_set(well, cells.at[i], piece.kind);
    }
}

static void raise_garbage(struct fumen_page *page)
{
    for (int x = 0; x < WELL_WIDTH; x++) {
        for (int y = FUMEN_ROWS - 1; y > 0; y--) {
            const enum block below = well_block(&page->well, (struct point){x, y - 1});
            well_set(&page->well, (struct point){x, y}, below);
        }
        well_set(&page->well, (struct point){x, 0}, (enum block)page->garbage[x]);
        page->garbage[x] = BLOCK_NONE;
    }
}

static void mirror(struct well *well)
{
    const struct well before = *well;
    for (int y = 0; y < FUMEN_ROWS; y++) {
        for (int x = 0; x < WELL_WIDTH; x++) {
            const enum block opposite = well_block(&before, (struct point){WELL_WIDTH - 1 - x, y});
            well_set(well, (struct point){x, y}, opposite);
        }
    }
}

struct fumen_page fumen_page_after(const struct fumen_page *page)
{
    struct fumen_page next = {.well = page->well};
    memcpy(next.garbage, page->garbage, sizeof next.garbage);
    if (page->floats) {
        return next;
    }
    if (page->piece.kind != BLOCK_NONE) {
        stamp(&next.well, page->piece);
    }
    well_clear(&next.well);
    if (page->rises) {
        raise_garbage(&next);
    }
    if (page->mirrors) {
        mirror(&next.well);
    }
    return next;
}
