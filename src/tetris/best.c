#include "tetris/best.h"

static struct best best_in_place(const struct record_table *table, int place)
{
    return (struct best){place < table->count, table->entries[place].result};
}

struct best best_of_table(const struct record_table *table)
{
    return best_in_place(table, 0);
}

struct best best_before(const struct record_table *table, const struct seat *whole)
{
    const struct outcome outcome = outcome_of(&table->key, seat_summary(whole));
    const bool holds_record =
        outcome.placeable && outcome.record.result == table->entries[0].result;
    return holds_record ? best_in_place(table, 1) : (struct best){0};
}

bool best_is_beaten(const struct best *best, const struct seat *seat)
{
    const struct summary summary = seat_summary(seat);
    const bool better = summary.ranking == RANKING_TIME
                            ? summary.phase == PHASE_WON && summary.time < best->result
                            : summary.score > best->result;
    return best->exists && better && seat_is_ranked(seat);
}
