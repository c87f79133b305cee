#include "tetris/command_line.h"

#include "base/language.h"
#include "tetris/rules/mode.h"

const struct flag tetris_flags[] = {
    {.name = "mode", .argument = "NAME", .help = N_("play classic, or a mode of your config file")},
    {.name = "level", .argument = "N", .help = N_("start at this level, from 1 to 20")},
    {.name = NULL},
};

enum status tetris_configure(const struct arguments *arguments, const struct config *config,
                             struct header *setup, struct error *error)
{
    (void)config;
    const struct parameter *parameter = &mode_parameters[MODE_LEVEL];
    if (arguments_get(arguments, "level") == NULL) {
        return STATUS_OK;
    }
    int level = 0;
    if (!arguments_get_int(arguments, "level", parameter->minimum, parameter->maximum, &level,
                           error)) {
        return STATUS_USAGE;
    }
    header_set_value(setup, parameter, level);
    return STATUS_OK;
}
