#include "store/config.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/language.h"

void config_release(struct config *config)
{
    for (size_t i = 0; i < SCHEMA_LIMIT; i++) {
        free(config->texts[i]);
    }
    free(config->presets);
    free(config->themes);
    buffer_free(&config->provenance.files);
    free(config->provenance.chosen_file);
    header_free(&config->provenance.stated);
    header_free(&config->provenance.saved);
    *config = (struct config){0};
}

int config_number(const struct config *config, int setting)
{
    assert(spec_setting(config->spec, setting)->type != PARAMETER_TEXT);
    return config->numbers.of[setting];
}

const char *config_text(const struct config *config, int setting)
{
    assert(spec_setting(config->spec, setting)->type == PARAMETER_TEXT);
    return config->texts[setting] != NULL ? config->texts[setting] : "";
}

const struct preset *config_preset(const struct config *config, const char *name)
{
    for (size_t i = 0; i < config->preset_count; i++) {
        if (strcasecmp(config->presets[i].name, name) == 0) {
            return &config->presets[i];
        }
    }
    return NULL;
}

const struct theme *config_theme(const struct config *config, const char *name)
{
    for (size_t i = 0; i < config->theme_count; i++) {
        if (strcasecmp(config->themes[i].name, name) == 0) {
            return &config->themes[i];
        }
    }
    return NULL;
}

static enum pictures choose_pictures(const struct config *config, const struct display *display,
                                     const struct look *look)
{
    const enum pictures wanted = (enum pictures)config_number(config, SETTING_PICTURES);
    if (look->ascii || look->depth == DEPTH_NONE || display->cell_pixels.width == 0) {
        return PICTURES_OFF;
    }
    return wanted == PICTURES_AUTO ? display->pictures : wanted;
}

struct look config_look(const struct config *config, const struct display *display)
{
    const struct theme *theme = config_theme(config, config_text(config, SETTING_THEME));
    if (theme == NULL) {
        theme = &config->themes[0];
    }
    const bool low_bandwidth = config_number(config, SETTING_LOW_BANDWIDTH) != 0;
    const enum depth depth =
        low_bandwidth && display->depth == DEPTH_RICH ? DEPTH_BASIC : display->depth;
    struct look look = {
        .depth = theme->monochrome ? DEPTH_NONE : depth,
        .ascii =
            !display_has_glyphs(display) || low_bandwidth || config_number(config, SETTING_ASCII),
        .low_bandwidth = low_bandwidth,
        .animated = !low_bandwidth && config_number(config, SETTING_EFFECTS),
    };
    look.true_colour = look.depth == DEPTH_RICH && display->true_colour;
    look.pictures = choose_pictures(config, display, &look);
    for (size_t role = 0; role < ROLE_LIMIT; role++) {
        look.colours[role] = look.depth == DEPTH_NONE ? COLOUR_DEFAULT : theme->colours[role];
    }
    if (config_number(config, SETTING_TINTED)) {
        look.colours[ROLE_BACKGROUND] = look.colours[ROLE_TINTED];
    }
    look.colours[ROLE_TEXT] =
        colour_legible(look.colours[ROLE_TEXT], look.colours[ROLE_BACKGROUND]);
    memcpy(look.glyphs, look.ascii ? config->ascii_glyphs : config->glyphs, sizeof look.glyphs);
    return look;
}

static void bind_if_free(struct keymap *keymap, int action, struct key key)
{
    if (keymap_owner(keymap, key) == NO_ACTION) {
        keymap_bind(keymap, action, key);
    }
}

void config_fit_keys(struct config *config, bool reports_modifiers)
{
    struct keymap *live = &config->live_keys;
    *live = config->keymap;
    for (int action = 0; !reports_modifiers && action < ACTION_LIMIT; action++) {
        const struct binding *defaults = &config->default_keys.of[action];
        if (!binding_is_modifiers(&live->of[action])) {
            continue;
        }
        live->of[action].count = 0;
        for (size_t i = 0; i < defaults->count; i++) {
            if (!key_is_modifier(defaults->keys[i])) {
                bind_if_free(live, action, defaults->keys[i]);
            }
        }
    }
    bind_if_free(live, ACTION_PAUSE, (struct key){CODE_ESCAPE, 0});
}

struct key_name config_key_label(const struct config *config, const struct look *look, int action)
{
    const struct binding *binding = &config->live_keys.of[action];
    return binding->count > 0 ? key_label(binding->keys[0], look->ascii) : (struct key_name){""};
}

const char *preset_title(const struct preset *preset)
{
    return preset->title[0] != '\0' ? _(preset->title) : preset->name;
}

const char *preset_description(const struct preset *preset)
{
    return preset->description[0] != '\0' ? _(preset->description) : "";
}

struct header preset_header(const struct preset *preset, const struct spec *spec)
{
    struct header header = {0};
    header_set(&header, HEADER_PRESET, preset->name);
    header_set_values(&header, spec->preset, &preset->values);
    return header;
}

struct item_name item_name(const char *section, const char *name)
{
    struct item_name item;
    snprintf(item.text, sizeof item.text, "%s%s%s", section != NULL ? section : "",
             section != NULL ? "." : "", name);
    return item;
}
