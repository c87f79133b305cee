#include "mines/rules/figures.h"

#include "mines/rules/survey.h"
#include "mines/rules/zini.h"

struct mines_figures mines_figures_of(const struct minefield *field)
{
    struct survey survey = survey_make(&field->map);
    const struct mines_figures figures = {
        .time = field->time,
        .bbbv = survey.unit_count,
        .solved_bbbv = survey_solved(&survey, &field->sight),
        .openings = survey.openings,
        .islands = survey.islands,
        .zini = zini_count(&field->map),
        .clicks = clicks_total(field->clicks),
    };
    survey_free(&survey);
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
