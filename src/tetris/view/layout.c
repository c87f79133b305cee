#include "tetris/view/layout.h"

#include "base/number.h"
#include "tetris/view/tiles.h"

enum {
    WALL = 1,                      /* the thickness of each wall and of the floor */
    GAP = WALL + 1,                /* between the well and a panel, in columns */
    NARROW_PANEL = PIECE_CELLS,    /* in blocks: just room for an I */
    WIDE_PANEL = NARROW_PANEL + 2, /* with a block of margin on each side */
    SCORE_WIDTH = 18,              /* holds six big digits */
    CALLOUT_WIDTH = 20,            /* holds the longest name of a clear */
    CALLOUT_ROWS = 7,
    WIDE_CALLOUT_ROWS = 5, /* where no line is wrapped */
};

/* The rows that so many blocks touch. */
static int rows_of(int blocks, int block)
{
    return (blocks * block + 1) / 2;
}

static struct size least_area(int block)
{
    return (struct size){(WELL_WIDTH + 2 * NARROW_PANEL) * block + 2 * GAP,
                         rows_of(SHOWN_ROWS, block) + WALL};
}

/* The bottom bar can stand in for the floor, as it must in tmux in a window of 24 rows. */
struct size tetris_layout_minimum(void)
{
    const struct size least = least_area(SMALLEST_BLOCK);
    return (struct size){least.width, least.height - WALL};
}

int tetris_layout_block(const struct look *look, int scale)
{
    if (tetris_look_has_tiles(look) || scale == 1) {
        return scale * SMALLEST_BLOCK;
    }
    return scale == 2 ? HALF_BLOCK : (scale - 1) * SMALLEST_BLOCK;
}

int tetris_layout_scale(const struct look *look, struct rect area, int wanted)
{
    int scale = wanted == TILE_SIZE_AUTO ? TILE_SIZE_LIMIT : wanted;
    for (; scale > 1; scale--) {
        const struct size least = least_area(tetris_layout_block(look, scale));
        if (least.width <= area.width && least.height <= area.height) {
            break;
        }
    }
    return scale;
}

struct tetris_layout tetris_layout_of(const struct scene *scene, struct rect area)
{
    const int wanted = config_number(scene->config, SETTING_TILE_SIZE);
    const int scale = tetris_layout_scale(scene->look, area, wanted);
    return tetris_layout_with(area, tetris_layout_block(scene->look, scale));
}

static struct rect place_callout(const struct tetris_layout *layout, int room)
{
    const int width = min_int(room, max_int(layout->left.width, CALLOUT_WIDTH));
    const bool small = layout->block == SMALLEST_BLOCK;
    const int under_hold = layout->well.y + 1 + tetris_layout_preview_rows(layout, 1);
    return (struct rect){layout->well.x - GAP - width, under_hold + !small, width,
                         small && width == CALLOUT_WIDTH ? WIDE_CALLOUT_ROWS : CALLOUT_ROWS};
}

struct tetris_layout tetris_layout_with(struct rect area, int block)
{
    const struct size shown = {WELL_WIDTH * block, least_area(block).height};
    const struct rect centre = rect_centre(area, shown);
    const int depth = rows_of(WELL_DEPTH, block);
    const struct rect well = {centre.x, max_int(centre.y, area.y) + shown.height - WALL - depth,
                              shown.width, depth};

    const int room = (area.width - well.width) / 2 - GAP;
    /* An even width keeps a piece centred in its panel. */
    const int right = min_int(room - room % 2, WIDE_PANEL * block);
    const int left = room >= CALLOUT_WIDTH ? max_int(right, SCORE_WIDTH) : right;
    const int margin = well.x + well.width + GAP + right + 1;
    struct tetris_layout layout = {
        .block = block,
        .cell = {block, block / 2},
        .well = well,
        .left = {well.x - GAP - left, well.y, left, well.height},
        .right = {well.x + well.width + GAP, well.y, right, well.height},
        .margin = {margin, well.y, max_int(area.x + area.width - margin, 0), well.height},
        .caption = rect_row(well, well.height + WALL),
    };
    layout.callout = place_callout(&layout, room);
    if (layout.caption.y >= area.y + area.height) {
        layout.caption = (struct rect){layout.left.x, well.y - 1, left + GAP + well.width, 1};
    }
    return layout;
}

int tetris_layout_compact_width(int block)
{
    return (WELL_WIDTH + NARROW_PANEL) * block + 2 * GAP + 2 * (block > SMALLEST_BLOCK);
}

struct tetris_layout tetris_layout_compact(const struct tetris_layout *beside, int x, int block)
{
    const int depth = rows_of(WELL_DEPTH, block);
    const struct rect well = {x + GAP, beside->well.y + beside->well.height - depth,
                              WELL_WIDTH * block, depth};
    const int panels = well.x + well.width + GAP;
    const int end = x + tetris_layout_compact_width(block);
    struct tetris_layout layout = {
        .block = block,
        .cell = {block, block / 2},
        .well = well,
        .right = {panels, well.y, end - panels, depth},
        .caption = rect_row(well, depth + WALL),
    };
    if (beside->caption.y < beside->well.y) {
        /* Clear of the middle of the well, where pieces come in. */
        layout.caption = (struct rect){well.x, well.y - 1, end - well.x, 1};
    }
    return layout;
}

int tetris_layout_preview_rows(const struct tetris_layout *layout, int count)
{
    /* A piece is two blocks tall, and pieces share the margin between them. */
    return count * (layout->block + layout->cell.height) + layout->cell.height;
}

struct rect tetris_layout_cell(const struct tetris_layout *layout, struct point cell)
{
    const int floor = layout->well.y + layout->well.height;
    return (struct rect){
        .x = layout->well.x + cell.x * layout->block,
        .y = floor - rows_of(cell.y + 1, layout->block),
        .width = layout->block,
        .height = rows_of(1, layout->block),
    };
}
