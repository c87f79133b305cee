#include "tetris/handling.h"

#include "tetris/spec.h"

struct repeat_timing tetris_shift_timing(const struct config *config)
{
    return (struct repeat_timing){config_number(config, TETRIS_SETTING_DAS),
                                  config_number(config, TETRIS_SETTING_ARR)};
}

struct repeat_timing tetris_soft_drop_timing(const struct config *config, millis gravity)
{
    const int factor = config_number(config, TETRIS_SETTING_SOFT_DROP_FACTOR);
    const millis interval = factor > 0 ? earliest(gravity, SLOWEST_SOFT_DROP_BASE) / factor : 0;
    return (struct repeat_timing){interval, interval};
}
