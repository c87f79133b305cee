#include "mines/rules/figures.h"

#include "mines/rules/three_bv.h"
#include "mines/rules/zini.h"

struct mines_figures mines_figures_of(const struct minefield *field)
{
    struct three_bv units = three_bv_make(&field->map);
    const struct mines_figures figures = {
        .time = field->time,
        .bbbv = units.unit_count,
        .solved_bbbv = three_bv_solved(&units, &field->sight),
        .openings = units.openings,
        .islands = units.islands,
        .zini = zini_count(&field->map),
        .clicks = clicks_total(field->clicks),
    };
    three_bv_free(&units);
    return figures;
}

bool mines_figures_speed(const struct mines_figures *figures, double *speed)
{
    if (figures->time == 0) {
        return false;
    }
    *speed = (double)figures->solved_bbbv * MILLIS_PER_SECOND / (double)figures->time;
    return true;
}

bool mines_figures_efficiency(const struct mines_figures *figures, double *efficiency)
{
    if (figures->clicks == 0) {
        return false;
    }
    *efficiency = (double)figures->solved_bbbv / figures->clicks;
    return true;
}
