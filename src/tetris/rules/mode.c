#include "tetris/rules/mode.h"

#include "base/language.h"

enum {
    HIGHEST_START_LEVEL = 20,
    USUAL_TARGET = 40,
    HIGHEST_TARGET = 10000,
};

static const struct choice goals[] = {
    [GOAL_NONE] = {"none", N_("None")},
    [GOAL_ROWS] = {"rows", N_("Rows")},
    {NULL, NULL},
};

const struct parameter mode_parameters[MODE_PARAMETER_COUNT] = {
    [MODE_LEVEL] = {"level", N_("Start level"), PARAMETER_NUMBER, .minimum = 1,
                    .maximum = HIGHEST_START_LEVEL, .fallback = 1},
    [MODE_GOAL] = {"goal", N_("Goal"), PARAMETER_CHOICE, .fallback = GOAL_NONE, .choices = goals},
    [MODE_TARGET] = {"target", N_("Target"), PARAMETER_NUMBER, .minimum = 1,
                     .maximum = HIGHEST_TARGET, .fallback = USUAL_TARGET},
};

bool mode_read(struct mode *mode, const struct header *header, struct error *error)
{
    const struct schema schema = {mode_parameters, MODE_PARAMETER_COUNT};
    struct values values;
    if (!header_get_values(header, schema, &values, error)) {
        return false;
    }
    *mode = (struct mode){
        .level = values.of[MODE_LEVEL],
        .goal = (enum goal)values.of[MODE_GOAL],
        .target = values.of[MODE_TARGET],
    };
    return true;
}
