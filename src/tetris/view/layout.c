#include "tetris/view/layout.h"

#include "base/number.h"
#include "tetris/spec.h"

enum {
    WALL = 1,                      /* the thickness of each wall and of the floor */
    NARROW_PANEL = PIECE_CELLS,    /* in cells: just room for an I */
    WIDE_PANEL = NARROW_PANEL + 2, /* with a cell of margin on each side */
    NARROWEST_GAP = 1,             /* between a wall and a panel, in columns */
    CALLOUT_WIDTH = 20,            /* holds the longest name of a clear */
    FIXED_WIDTH = 2 * (WALL + NARROWEST_GAP),
    LEAST_COLUMNS = (WELL_WIDTH + 2 * NARROW_PANEL) * TETRIS_GLYPH_WIDTH,
};

struct size tetris_layout_minimum(void)
{
    return (struct size){LEAST_COLUMNS + FIXED_WIDTH, SHOWN_ROWS + WALL};
}

int tetris_layout_scale(struct rect area, int wanted)
{
    const int across = (area.width - FIXED_WIDTH) / LEAST_COLUMNS;
    const int down = (area.height - WALL) / SHOWN_ROWS;
    const int largest = max_int(1, min_int(across, down));
    return wanted == TILE_SIZE_AUTO ? largest : min_int(wanted, largest);
}

struct tetris_layout tetris_layout_fit(struct rect area, int wanted)
{
    const int scale = tetris_layout_scale(area, wanted);
    const struct size cell = {scale * TETRIS_GLYPH_WIDTH, scale};
    const struct size shown = {WELL_WIDTH * cell.width, SHOWN_ROWS * cell.height + WALL};
    const struct rect centre = rect_centre(area, shown);
    const struct rect well = {centre.x, centre.y + (SHOWN_ROWS - WELL_DEPTH) * cell.height,
                              centre.width, WELL_DEPTH * cell.height};

    const int gap = WALL + NARROWEST_GAP;
    const int room = (area.width - well.width) / 2 - gap;
    /* An even width keeps a piece centred in its panel. */
    const int panel = min_int(room - room % 2, WIDE_PANEL * cell.width);
    const int callout = min_int(room, max_int(panel, CALLOUT_WIDTH));
    const int under_hold = well.y + 1 + PREVIEW_ROWS * cell.height;
    /* Only a small, narrow callout needs every row, for its wrapped lines. */
    const int spare = callout > panel || scale > 1 ? cell.height : 0;
    const int margin = well.x + well.width + gap + panel + NARROWEST_GAP;
    return (struct tetris_layout){
        .block = cell.width,
        .cell = cell,
        .well = well,
        .left = {well.x - gap - panel, well.y, panel, well.height},
        .right = {well.x + well.width + gap, well.y, panel, well.height},
        .callout = {well.x - gap - callout, under_hold + spare, callout,
                    CALLOUT_ROWS - (spare > 0)},
        .margin = {margin, well.y, max_int(area.x + area.width - margin, 0), well.height},
    };
}

struct rect tetris_layout_cell(const struct tetris_layout *layout, struct point cell)
{
    return (struct rect){
        .x = layout->well.x + cell.x * layout->cell.width,
        .y = layout->well.y + (WELL_DEPTH - 1 - cell.y) * layout->cell.height,
        .width = layout->cell.width,
        .height = layout->cell.height,
    };
}
