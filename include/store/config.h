/* The settings in force: the built-in defaults with each config file laid over them. */
#ifndef STORE_CONFIG_H
#define STORE_CONFIG_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "core/header.h"
#include "core/parameter.h"
#include "store/spec.h"
#include "ui/display.h"
#include "ui/keymap.h"
#include "ui/look.h"

enum {
    DESCRIPTION_SIZE = 160,
    OWN_PRESET_LIMIT = 72, /* these two leave the shipped ones out */
    OWN_THEME_LIMIT = 32,
    PRESET_LIMIT = OWN_PRESET_LIMIT + 32 /* with them */
};

/* The preset that stands for whatever the player set up by hand. */
#define PRESET_CUSTOM "custom"

/* The group of a config file that binds keys. */
#define KEYS_SECTION "keys"

/* A named set of rule parameters: what a game calls a level or a mode. */
struct preset {
    char name[NAME_SIZE];
    char title[NAME_SIZE];              /* show it with preset_title */
    char description[DESCRIPTION_SIZE]; /* show it with preset_description */
    struct values values;               /* by the spec's preset schema */
    bool is_shipped;                    /* and no config file has put one of its own in its place */
};

struct theme {
    char name[NAME_SIZE];
    char title[NAME_SIZE];
    bool monochrome;
    colour colours[ROLE_LIMIT];
};

/* Where the settings came from, and how far the menus' changes to them are stored. */
struct provenance {
    struct buffer files;  /* the config files that were read, a safe line for each */
    char *chosen_file;    /* the full path of the one that --config named, or NULL */
    struct header stated; /* what they say about each item; see store/config_items.h */
    struct header saved;  /* the items as they were last stored */
    bool overtaken;       /* an edit has overtaken a stored change, which must now be forgotten */
    struct error notice;  /* something that the player has yet to be told, or empty */
};

struct config {
    const struct spec *spec;
    struct values numbers;     /* the settings that are toggles, numbers or choices */
    char *texts[SCHEMA_LIMIT]; /* the settings that are text */
    char preset[NAME_SIZE];    /* the name of the preset to start with */
    struct preset *presets;
    size_t preset_count;
    size_t preset_capacity;
    int shipped_presets; /* how many of the first are */
    struct theme *themes;
    size_t theme_count;
    size_t theme_capacity;
    int shipped_themes;
    struct glyph glyphs[GLYPH_LIMIT];
    struct glyph ascii_glyphs[GLYPH_LIMIT];
    struct keymap keymap;       /* as the player has bound the keys */
    struct keymap default_keys; /* as they are shipped */
    struct keymap live_keys;    /* as they work on this terminal: see config_fit_keys */
    struct provenance provenance;
};

/* A text setting as this copy last stored it, as it has it now, and as the file has it now. */
struct setting_versions {
    const char *base;
    const char *ours;
    const char *theirs;
};

/*
 * For a setting that holds progress, appends what two copies of the program have made together.
 * False for any other, where the last change wins.
 */
typedef bool progress_merger(int setting, struct setting_versions versions, struct buffer *out);

void config_release(struct config *config);

int config_number(const struct config *config, int setting);
const char *config_text(const struct config *config, int setting);

/* Names match in any letter case. Both return NULL for an unknown name. */
const struct preset *config_preset(const struct config *config, const char *name);
const struct theme *config_theme(const struct config *config, const char *name);

/* The theme and glyphs in force, fitted to `display`. */
struct look config_look(const struct config *config, const struct display *display);
/*
 * Works out live_keys. Esc pauses unless it is bound. Unless the terminal `reports_modifiers` as
 * keys, an action that has only those gets whichever of its default keys are free.
 */
void config_fit_keys(struct config *config, bool reports_modifiers);
/* The label of the first key bound to `action`, or "" if there is none. */
struct key_name config_key_label(const struct config *config, const struct look *look, int action);

/* In the current language, if it is a built-in text. */
const char *preset_title(const struct preset *preset);
const char *preset_description(const struct preset *preset);
/* A new header with the preset's name and every one of its parameters. */
struct header preset_header(const struct preset *preset, const struct spec *spec);

struct item_name {
    char text[2 * NAME_SIZE];
};

/* "section.name", or "name" if `section` is NULL. */
struct item_name item_name(const char *section, const char *name);

#endif
