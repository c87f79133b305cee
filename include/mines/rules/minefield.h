/* The state of a game of Minesweeper, and the three things that a player can do to it. */
#ifndef MINES_RULES_MINEFIELD_H
#define MINES_RULES_MINEFIELD_H

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"
#include "base/millis.h"
#include "core/rules.h"
#include "mines/rules/grid.h"
#include "mines/rules/minemap.h"
#include "mines/rules/setup.h"

/* Wasted clicks count too. */
struct clicks {
    int opens;
    int marks;
    int chords;
};

static inline int clicks_total(struct clicks clicks)
{
    return clicks.opens + clicks.marks + clicks.chords;
}

struct minefield {
    struct minemap map;
    struct sight sight;
    enum phase phase;
    millis time;
    int flags;
    int safe_left; /* cells that must still be opened */
    struct clicks clicks;
    uint32_t tile_sum;   /* a checksum of the tiles, kept up to date as they change */
    int penalty;         /* if it is not 0, a mine that is opened becomes a flag... */
    millis frozen_until; /* ...and no move is taken before this time */
};

/* `setup` must have passed mines_setup_check. */
struct minefield *minefield_create(const struct mines_setup *setup);
struct minefield *minefield_copy(const struct minefield *field);
void minefield_destroy(struct minefield *field);

bool minefield_is_dealt(const struct minefield *field);
/* Mines less flags, which may be negative. */
int minefield_mines_left(const struct minefield *field);
/* The tile to draw: as in the sight, but a loss shows the mines and a win flags them. */
enum tile minefield_shown(const struct minefield *field, struct point at);

/*
 * These take a cell of a game that is not over, and return their effects: none if the click was
 * wasted. Opening and chording need a dealt field, and start the clock.
 */
unsigned minefield_open(struct minefield *field, struct point at);
/* Opens the unflagged neighbours of a number that has exactly that many flags around it. */
unsigned minefield_chord(struct minefield *field, struct point at);
/* `mark` is TILE_FLAG, TILE_QUESTION or TILE_COVERED. */
unsigned minefield_mark(struct minefield *field, struct point at, enum tile mark);

#endif
