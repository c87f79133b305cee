/* Minesweeper as a table of rules, whose state is a struct minefield. */
#ifndef MINES_RULES_RULES_H
#define MINES_RULES_RULES_H

#include "core/rules.h"

/*
 * Each takes a cell. A move names the mark that it leaves, so a log does not depend on whether
 * question marks were switched on. A click that changes nothing is still a legal move, but opening
 * and chording are refused until the header has a layout.
 */
enum mines_move {
    MINES_OPEN,
    MINES_CHORD,
    MINES_FLAG,
    MINES_QUESTION,
    MINES_UNMARK,
};

extern const struct rules mines_rules;

#endif
