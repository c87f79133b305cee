/*
 * If a row's text turns up in another row, as when a cursor moves down a board, curses scrolls and
 * then repaints a whole row. It has no switch for that, so such rows go in separate updates.
 */
#ifndef TERM_SCROLL_GUARD_H
#define TERM_SCROLL_GUARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ui/canvas.h"

enum {
    UPDATE_ROW_LIMIT = 32
};

/* The hashes of a row's text before and after the next update. */
struct turnover {
    uint32_t leaving;
    uint32_t arriving;
};

/* The rows that wait for the next update. A zeroed struct has none. */
struct scroll_guard {
    struct turnover rows[UPDATE_ROW_LIMIT];
    size_t count;
};

/* Notes a row that is about to change. True if those that wait must be updated first. */
bool scroll_guard_needs_update(struct scroll_guard *guard, const struct cell *before,
                               const struct cell *after, int width);

#endif
