#include "tetris/presets.h"

#include <assert.h>

void presets_write(const struct config *config, const char *name, struct header *header)
{
    const struct preset *preset = config_preset(config, name);
    assert(preset != NULL);
    header_set(header, HEADER_PRESET, preset->name);
    header_set_values(header, config->spec->preset, &preset->values);
}
