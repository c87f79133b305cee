#include "tetris/view/burst.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"
#include "tetris/spec.h"

/* How strong a light is at most, in GLOW_STEPs. */
enum {
    PEAK = 3, /* in the well, so that blocks and gaps still part at a glance */
    FAINT_PEAK = 2,
    WALL_PEAK = 5,
};

enum {
    LANDING_FRAMES = 4,
    DISSOLVE_FRAMES = 9,
    FEAT_FRAMES = 18,
    TRAIL_ROWS = 6,
    RAGGEDNESS = 3, /* by how many frames neighbours differ as a line dissolves */
    WAVE_TRAVEL = FEAT_FRAMES - PEAK - 1, /* the last frame in which a wave reaches a cell */
    SPIN_RADIUS = 9,
    COMBO_ROWS = 3,    /* that each clear of a combo adds to its flames */
    CONFETTI_ODDS = 5, /* one cell in so many */
    UNREACHED = -1,
};

static const int rainbow[] = {TETRIS_ROLE_Z, TETRIS_ROLE_L, TETRIS_ROLE_O, TETRIS_ROLE_S,
                              TETRIS_ROLE_I, TETRIS_ROLE_J, TETRIS_ROLE_T};

/* What happens to one cell: it lights up in frame `from`, holds, and fades a step each frame. */
struct light {
    int role;
    int from; /* or UNREACHED */
    int fades_after;
    int peak;
};

static const struct light dark = {.from = UNREACHED};

enum feat feat_of_clear(struct clear clear)
{
    if (clear.perfect) {
        return FEAT_PERFECT;
    }
    if (clear.rows == PIECE_CELLS) {
        return FEAT_TETRIS;
    }
    if (clear.spin != SPIN_NONE) {
        return FEAT_SPIN;
    }
    return clear.combo > 0 ? FEAT_COMBO : FEAT_NONE;
}

int feat_role(enum feat feat)
{
    static const int roles[] = {
        [FEAT_NONE] = TETRIS_ROLE_FLASH, [FEAT_COMBO] = TETRIS_ROLE_L,
        [FEAT_SPIN] = TETRIS_ROLE_T,     [FEAT_TETRIS] = TETRIS_ROLE_I,
        [FEAT_LEVEL] = TETRIS_ROLE_S,    [FEAT_PERFECT] = TETRIS_ROLE_FLASH,
        [FEAT_BEST] = TETRIS_ROLE_O,
    };
    return roles[feat];
}

bool burst_is_notable(const struct burst *burst)
{
    return burst->cleared != 0 || burst->feat != FEAT_NONE;
}

int burst_frame_count(const struct burst *burst)
{
    if (burst->feat != FEAT_NONE) {
        return FEAT_FRAMES;
    }
    return burst->cleared != 0 ? DISSOLVE_FRAMES : LANDING_FRAMES;
}

/* Looks random, but is the same in every frame of a burst, and in its replay. */
static int scatter(const struct burst *burst, struct point cell, int bound)
{
    struct random random = random_seeded((uint64_t)burst->lock.time, (unsigned)glow_index(cell));
    return random_below(&random, bound);
}

/* Columns from the middle of the well, from 0. */
static int off_centre(int x)
{
    return abs(2 * x - (WELL_WIDTH - 1)) / 2;
}

/* The lines crumble from the middle outward. */
static struct light dissolve(const struct burst *burst, struct point cell)
{
    const int role = burst->lock.clear.rows == PIECE_CELLS ? TETRIS_ROLE_I : TETRIS_ROLE_FLASH;
    return (struct light){role, 0, off_centre(cell.x) + scatter(burst, cell, RAGGEDNESS), PEAK};
}

/* The piece itself, and the trail above it. */
static struct light landing(const struct burst *burst, struct point cell)
{
    const struct piece piece = burst->lock.piece;
    const struct piece_cells cells = piece_cells(piece);
    int above = WELL_ROWS;
    for (int i = 0; i < PIECE_CELLS; i++) {
        if (cells.at[i].x == cell.x && cells.at[i].y <= cell.y) {
            above = min_int(above, cell.y - cells.at[i].y);
        }
    }
    if (above == 0) {
        return (struct light){TETRIS_ROLE_FLASH, 0, 1, PEAK};
    }
    if (above > min_int(burst->dropped, TRAIL_ROWS)) {
        return dark;
    }
    /* Its far end is fainter, and goes first. */
    const int role = TETRIS_ROLE_I + ((int)piece.kind - BLOCK_I);
    return (struct light){role, 0, (TRAIL_ROWS - above) / 2, FAINT_PEAK - (above > TRAIL_ROWS / 2)};
}

/* The frame in which a ring that spreads from the piece reaches a cell. */
static int ring_arrival(const struct burst *burst, struct point cell)
{
    const struct piece piece = burst->lock.piece;
    const int middle = piece_box_size(piece.kind) / 2;
    const int across = abs(cell.x - piece.box.x - middle);
    const int up = abs(cell.y - piece.box.y - middle);
    const int distance = max_int(across, up) + min_int(across, up) / 2; /* nearly round */
    return distance <= SPIN_RADIUS ? distance * WAVE_TRAVEL / SPIN_RADIUS : UNREACHED;
}

/* Flames climb both walls from the piece, the higher the longer the combo is. */
static int flame_arrival(const struct burst *burst, struct point cell)
{
    const int inward = min_int(cell.x, WELL_WIDTH - 1 - cell.x);
    const int reach = (burst->lock.clear.combo + 1) * COMBO_ROWS;
    const int climb = cell.y - piece_bounds(burst->lock.piece).y + inward * COMBO_ROWS;
    return inward < 2 && climb >= 0 && climb <= reach ? climb * WAVE_TRAVEL / reach / 2 : UNREACHED;
}

static struct light wave(const struct burst *burst, struct point cell)
{
    struct light light = {feat_role(burst->feat), UNREACHED, 0, PEAK};
    const int top = SHOWN_ROWS - 1;
    switch (burst->feat) {
    case FEAT_NONE:
        break;
    case FEAT_COMBO:
        light.from = flame_arrival(burst, cell);
        light.fades_after = WAVE_TRAVEL / 2;
        break;
    case FEAT_SPIN:
        light.from = ring_arrival(burst, cell);
        light.fades_after = 1;
        break;
    case FEAT_TETRIS: /* an arrowhead that shoots up */
        light.from = (cell.y + off_centre(cell.x)) * WAVE_TRAVEL / (top + off_centre(0));
        break;
    case FEAT_LEVEL: /* a level line that rises */
        light.from = cell.y * WAVE_TRAVEL / top;
        break;
    case FEAT_PERFECT: /* a slanting rainbow that fills the well */
        light.role = rainbow[(cell.x + cell.y) * (int)COUNT_OF(rainbow) / (top + WELL_WIDTH)];
        light.from = (cell.x + cell.y) * WAVE_TRAVEL / (top + WELL_WIDTH) / 2;
        light.fades_after = WAVE_TRAVEL / 2;
        break;
    case FEAT_BEST: /* confetti that comes down */
        if (scatter(burst, cell, CONFETTI_ODDS) == 0) {
            light.role = rainbow[glow_index(cell) % (int)COUNT_OF(rainbow)];
            light.peak = FAINT_PEAK; /* or it would pass for blocks */
            light.from = (top - cell.y) * WAVE_TRAVEL / top / 2;
            light.fades_after =
                scatter(burst, (struct point){cell.x, top - cell.y}, WAVE_TRAVEL / 2);
        }
        break;
    }
    light.fades_after += light.from;
    return light;
}

/* Each cell has one light, so that it cannot flash twice. Only the empty ones carry a wave. */
static struct light light_of(const struct burst *burst, struct point cell, bool filled)
{
    if (row_set_has(burst->cleared, cell.y)) {
        return dissolve(burst, cell);
    }
    if (burst->feat != FEAT_NONE) {
        return filled ? dark : wave(burst, cell);
    }
    /* Blocks flash only if they are the piece's, which they may not be once lines have gone. */
    const struct light light = landing(burst, cell);
    const bool is_piece = light.role == TETRIS_ROLE_FLASH;
    return filled == is_piece && !(is_piece && burst->cleared != 0) ? light : dark;
}

static void shine(struct glow *glow, struct light light, int frame, const struct look *look)
{
    const int steps = light.peak - max_int(frame - light.fades_after, 0);
    if (light.from != UNREACHED && frame >= light.from && steps > 0) {
        *glow = (struct glow){look->colours[light.role], steps * GLOW_STEP};
    }
}

void burst_light(const struct burst *burst, int frame, const struct well *well,
                 const struct look *look, struct glow glow[GLOW_COUNT])
{
    for (int y = 0; y < SHOWN_ROWS; y++) {
        for (int x = 0; x < WELL_WIDTH; x++) {
            const struct point cell = {x, y};
            const bool filled = well_is_filled(well, cell);
            /* With few colours a glow is all or nothing: it would hide a block, or pass for one. */
            const bool allowed =
                look->depth == DEPTH_RICH || (!filled && row_set_has(burst->cleared, y));
            if (allowed && (filled || y < WELL_DEPTH)) {
                shine(&glow[glow_index(cell)], light_of(burst, cell, filled), frame, look);
            }
        }
    }
    if (burst->feat != FEAT_NONE) {
        const struct light walls = {feat_role(burst->feat), 0, FEAT_FRAMES - WALL_PEAK, WALL_PEAK};
        shine(&glow[GLOW_WALLS], walls, frame, look);
    }
}
