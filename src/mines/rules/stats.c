#include "mines/rules/stats.h"

#include "mines/rules/three_bv.h"
#include "mines/rules/zini.h"

struct mines_stats mines_stats_of(const struct minefield *field)
{
    struct three_bv units = three_bv_make(&field->map);
    const struct mines_stats stats = {
        .time = field->time,
        .bbbv = units.unit_count,
        .solved_bbbv = three_bv_solved(&units, &field->sight),
        .openings = units.openings,
        .islands = units.islands,
        .zini = zini_count(&field->map),
        .clicks = clicks_total(field->clicks),
    };
    three_bv_free(&units);
    return stats;
}

bool mines_stats_speed(const struct mines_stats *stats, double *speed)
{
    if (stats->time == 0) {
        return false;
    }
    *speed = (double)stats->solved_bbbv * MILLIS_PER_SECOND / (double)stats->time;
    return true;
}

bool mines_stats_efficiency(const struct mines_stats *stats, double *efficiency)
{
    if (stats->clicks == 0) {
        return false;
    }
    *efficiency = (double)stats->solved_bbbv / stats->clicks;
    return true;
}
