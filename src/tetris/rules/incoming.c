#include "tetris/rules/incoming.h"

#include <string.h>

#include "tetris/rules/garbage.h"

bool incoming_add(struct incoming *incoming, int rows, int hole, millis time)
{
    if (rows < 1 || rows > ATTACK_ROW_LIMIT || hole < 0 || hole >= WELL_WIDTH ||
        incoming->count == INCOMING_LIMIT) {
        return false;
    }
    incoming->waiting[incoming->count++] = (struct attack){rows, hole, time + INCOMING_DELAY};
    incoming->attacks_received++;
    incoming->rows_received += rows;
    return true;
}

int incoming_rows(const struct incoming *incoming)
{
    return incoming_rows_due(incoming, NEVER);
}

int incoming_rows_due(const struct incoming *incoming, millis time)
{
    int rows = 0;
    for (int i = 0; i < incoming->count && incoming->waiting[i].due <= time; i++) {
        rows += incoming->waiting[i].rows;
    }
    return rows;
}

millis incoming_next_due(const struct incoming *incoming, millis time)
{
    for (int i = 0; i < incoming->count; i++) {
        if (incoming->waiting[i].due > time) {
            return incoming->waiting[i].due;
        }
    }
    return NEVER;
}

static void remove_oldest_row(struct incoming *incoming)
{
    struct attack *oldest = &incoming->waiting[0];
    oldest->rows--;
    if (oldest->rows == 0) {
        incoming->count--;
        memmove(oldest, oldest + 1, (size_t)incoming->count * sizeof *oldest);
    }
}

int incoming_cancel(struct incoming *incoming, int rows)
{
    for (; rows > 0 && incoming->count > 0; rows--) {
        remove_oldest_row(incoming);
    }
    return rows;
}

bool incoming_raise(struct incoming *incoming, struct well *well, millis time)
{
    bool has_room = true;
    for (int row = 0; row < INCOMING_ROWS_PER_LOCK && incoming_rows_due(incoming, time) > 0;
         row++) {
        has_room = garbage_raise(well, incoming->waiting[0].hole) && has_room;
        remove_oldest_row(incoming);
    }
    return has_room;
}
