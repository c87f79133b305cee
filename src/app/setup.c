#include "app/setup.h"

#include "base/buffer.h"
#include "base/language.h"

static enum status refuse_preset(const struct config *config, const char *name, struct error *error)
{
    struct buffer known = {0};
    for (size_t i = 0; i < config->preset_count; i++) {
        buffer_join(&known, ", ", config->presets[i].name);
    }
    error_set(error, _("unknown --%s \"%.40s\"; use one of %s"), config->vocabulary->preset_key,
              name, buffer_text(&known));
    buffer_free(&known);
    return STATUS_USAGE;
}

static bool take_seed(const char *text, struct header *setup, struct error *error)
{
    uint64_t seed = 0;
    if (!header_parse_seed(text, &seed, error)) {
        return false;
    }
    header_set_seed(setup, seed);
    header_set(setup, HEADER_UNRANKED, "seed");
    return true;
}

enum status setup_from_arguments(const struct game *game, const struct arguments *arguments,
                                 const struct config *config, struct header *setup,
                                 struct error *error)
{
    *setup = (struct header){0};
    const char *chosen = arguments_get(arguments, game->vocabulary->preset_key);
    const char *name = chosen != NULL ? chosen : config->preset;
    const struct preset *preset = config_preset(config, name);
    if (preset == NULL) {
        return refuse_preset(config, name, error);
    }
    *setup = preset_header(preset, game->vocabulary);
    const char *seed = arguments_get(arguments, "seed");
    if (seed != NULL && !take_seed(seed, setup, error)) {
        return STATUS_USAGE;
    }
    return game->configure(arguments, config, setup, error);
}
