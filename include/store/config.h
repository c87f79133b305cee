/* The settings in force: the built-in defaults with each config file laid over them. */
#ifndef STORE_CONFIG_H
#define STORE_CONFIG_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "core/header.h"
#include "core/parameter.h"
#include "store/vocabulary.h"
#include "ui/keymap.h"
#include "ui/look.h"

enum {
    NAME_SIZE = 48,
    DESCRIPTION_SIZE = 160,
    PRESET_LIMIT = 64,
    THEME_LIMIT = 32
};

/* The preset that stands for whatever the player set up by hand. */
#define PRESET_CUSTOM "custom"

/* A level of cmines or a mode of ctetris. */
struct preset {
    char name[NAME_SIZE];
    char title[NAME_SIZE];              /* show it with preset_title */
    char description[DESCRIPTION_SIZE]; /* show it with preset_description */
    struct values values;               /* by the vocabulary's preset schema */
};

struct theme {
    char name[NAME_SIZE];
    char title[NAME_SIZE];
    bool monochrome;
    colour colours[ROLE_LIMIT];
};

struct config {
    const struct vocabulary *vocabulary;
    struct values numbers;     /* the settings that are toggles, numbers or choices */
    char *texts[SCHEMA_LIMIT]; /* the settings that are text */
    char preset[NAME_SIZE];    /* the name of the preset to start with */
    struct preset *presets;
    size_t preset_count;
    size_t preset_capacity;
    struct theme *themes;
    size_t theme_count;
    size_t theme_capacity;
    struct glyph glyphs[GLYPH_LIMIT];
    struct glyph ascii_glyphs[GLYPH_LIMIT];
    struct keymap keymap;
};

/* The built-in defaults alone. */
void config_defaults(struct config *config, const struct vocabulary *vocabulary);
void config_release(struct config *config);

int config_number(const struct config *config, int setting);
const char *config_text(const struct config *config, int setting);

/* Names match in any letter case. Both return NULL for an unknown name. */
const struct preset *config_preset(const struct config *config, const char *name);
const struct theme *config_theme(const struct config *config, const char *name);

/* The theme and glyphs in force, for a terminal of `depth` that may show `ascii` only. */
struct look config_look(const struct config *config, enum depth depth, bool ascii);

/* In the current language, if it is a built-in text. */
const char *preset_title(const struct preset *preset);
const char *preset_description(const struct preset *preset);
/* A new header with the preset's name and every one of its parameters. Custom is unranked. */
struct header preset_header(const struct preset *preset, const struct vocabulary *vocabulary);

#endif
