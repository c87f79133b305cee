#include "term/scroll_guard.h"

enum {
    TEXT_MULTIPLIER = 31
};

static uint32_t hash_text(const struct cell *row, int width)
{
    uint32_t sum = 0;
    for (int x = 0; x < width; x++) {
        sum = sum * TEXT_MULTIPLIER + row[x].code;
    }
    return sum;
}

static bool may_join(const struct scroll_guard *guard, struct turnover row)
{
    for (size_t i = 0; i < guard->count; i++) {
        if (guard->rows[i].leaving == row.arriving || guard->rows[i].arriving == row.leaving) {
            return false;
        }
    }
    return guard->count < UPDATE_ROW_LIMIT;
}

bool scroll_guard_needs_update(struct scroll_guard *guard, const struct cell *before,
                               const struct cell *after, int width)
{
    const struct turnover row = {hash_text(before, width), hash_text(after, width)};
    if (row.leaving == row.arriving) {
        return false; /* curses follows only text that stands in one row alone */
    }
    const bool needed = !may_join(guard, row);
    if (needed) {
        guard->count = 0;
    }
    guard->rows[guard->count++] = row;
    return needed;
}
