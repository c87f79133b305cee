/*
 * What a careful player knows of a field: the open numbers, and the cells that are proved safe or
 * mined. It is built from a sight or fed cell by cell, so it can never hold the secret. Flags are
 * not trusted.
 *
 * Cells are numbered as "spots" on a grid with a margin, so that every cell has eight neighbours.
 */
#ifndef MINES_SOLVER_KNOWLEDGE_H
#define MINES_SOLVER_KNOWLEDGE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"
#include "mines/rules/grid.h"

enum {
    NO_SPOT = -1,
    KNOWLEDGE_MARGIN = 2
};

enum fact {
    FACT_MARGIN,
    FACT_UNKNOWN,
    FACT_SAFE, /* proved safe, but still covered */
    FACT_MINE,
    FACT_OPEN,
};

/*
 * A set of cells near a spot, as bits of a 7x7 window with that spot in the middle: see
 * patch_bit. It lets one `&` find what two numbers have in common.
 */
typedef uint64_t patch;

enum {
    PATCH_STRIDE = 8,
    PATCH_REACH = 3
};

struct spot_state {
    patch unknown;   /* its neighbours that are FACT_UNKNOWN */
    uint8_t fact;    /* an enum fact */
    int8_t unknowns; /* how many those are */
    int8_t mines;    /* neighbours that are FACT_MINE */
    int8_t number;   /* what it shows, if it is open */
    uint8_t queued;  /* the lists below that it is in */
};

struct spot_list {
    int *spots;
    int count;
};

struct knowledge {
    struct size size;
    int stride;
    int steps[NEIGHBOUR_LIMIT]; /* from a spot to its neighbours */
    struct spot_state *at;      /* by spot */
    struct spot_state *fresh;   /* the same before anything is open */
    int mines;
    int mines_left; /* among the unknown cells */
    int unknown_left;
    int broken;                 /* a number that cannot be satisfied, or NO_SPOT */
    struct spot_list clues;     /* every number with an unknown neighbour, and some that had one */
    struct spot_list safe;      /* every FACT_SAFE, and some that have been opened since */
    struct spot_list unchecked; /* numbers that have changed since they were looked at alone */
    struct spot_list unpaired;  /* and since they were compared with the numbers near them */
};

/* Nothing is open yet. */
void knowledge_create(struct knowledge *knowledge, struct size size, int mines);
/* The numbers of a sight, with nothing deduced yet. A mine that went off counts as covered. */
void knowledge_read(struct knowledge *knowledge, const struct sight *sight);
/* Forgets everything, for another game of the same size. */
void knowledge_reset(struct knowledge *knowledge, int mines);
void knowledge_free(struct knowledge *knowledge);

/* An unknown or safe cell has been opened. */
void knowledge_open(struct knowledge *knowledge, int spot, int number);
/* An unknown cell has been proved FACT_SAFE or FACT_MINE. */
void knowledge_prove(struct knowledge *knowledge, int spot, enum fact fact);

/*
 * Draws the quick conclusions: from one number, from two that share cells, and from a count of
 * mines that leaves no choice. With `until_safe` it stops early once there is a safe cell to open.
 */
void knowledge_deduce(struct knowledge *knowledge, bool until_safe);
/* A cell that is FACT_SAFE, or NO_SPOT. */
int knowledge_safe_spot(struct knowledge *knowledge);
/* Drops from `clues` the numbers that have no unknown neighbour left. */
void knowledge_tidy(struct knowledge *knowledge);

/* Supposes that an unknown cell shows `number`, deducing nothing, until knowledge_retract. */
void knowledge_suppose(struct knowledge *knowledge, int spot, int number);
/* The same for its being FACT_SAFE or FACT_MINE. */
void knowledge_assume(struct knowledge *knowledge, int spot, enum fact fact);
void knowledge_retract(struct knowledge *knowledge, int spot);

/* The number of spots, margin included: the length of an array by spot. */
static inline int knowledge_spot_count(const struct knowledge *knowledge)
{
    return knowledge->stride * (knowledge->size.height + 2 * KNOWLEDGE_MARGIN);
}

static inline int knowledge_spot(const struct knowledge *knowledge, struct point cell)
{
    return (cell.y + KNOWLEDGE_MARGIN) * knowledge->stride + cell.x + KNOWLEDGE_MARGIN;
}

static inline struct point knowledge_point(const struct knowledge *knowledge, int spot)
{
    return (struct point){spot % knowledge->stride - KNOWLEDGE_MARGIN,
                          spot / knowledge->stride - KNOWLEDGE_MARGIN};
}

static inline enum fact knowledge_fact(const struct knowledge *knowledge, int spot)
{
    return (enum fact)knowledge->at[spot].fact;
}

/* How many mines an open number still needs among its unknown neighbours. */
static inline int knowledge_missing(const struct knowledge *knowledge, int spot)
{
    return knowledge->at[spot].number - knowledge->at[spot].mines;
}

/* Whether an open number can still be satisfied by its unknown neighbours. */
static inline bool knowledge_is_possible(const struct knowledge *knowledge, int spot)
{
    const int missing = knowledge_missing(knowledge, spot);
    return missing >= 0 && missing <= knowledge->at[spot].unknowns;
}

/* The bit for the cell `dx` to the right of and `dy` below the middle of a patch. */
static inline patch patch_bit(int dx, int dy)
{
    return (patch)1 << ((dy + PATCH_REACH) * PATCH_STRIDE + dx + PATCH_REACH);
}

/* The cells of a patch around the spot at (dx, dy), as a patch around the spot at (0, 0). */
static inline patch patch_moved(patch cells, int dx, int dy)
{
    const int shift = dy * PATCH_STRIDE + dx;
    return shift >= 0 ? cells << shift : cells >> -shift;
}

/* A loop is quickest for so few bits, on a processor that may have no instruction for it. */
static inline int patch_count(patch cells)
{
    int count = 0;
    for (; cells != 0; cells &= cells - 1) {
        count++;
    }
    return count;
}

/* Where the first cell of a patch lies, from its middle. */
static inline struct point patch_first_offset(patch cells)
{
    const int bit = __builtin_ctzll(cells);
    return (struct point){bit % PATCH_STRIDE - PATCH_REACH, bit / PATCH_STRIDE - PATCH_REACH};
}

/* The spot of the first cell of a patch around `middle`; `cells &= cells - 1` drops that cell. */
static inline int patch_first(const struct knowledge *knowledge, int middle, patch cells)
{
    const struct point offset = patch_first_offset(cells);
    return middle + offset.y * knowledge->stride + offset.x;
}

/* Where each of `steps` leads. */
extern const struct point neighbour_offsets[NEIGHBOUR_LIMIT];

#endif
