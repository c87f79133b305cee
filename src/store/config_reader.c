#include "store/config_reader.h"

#include <assert.h>
#include <libconfig.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "store/config_groups.h"
#include "store/config_lists.h"
#include "sys/cfg.h"
#include "sys/files.h"
#include "sys/paths.h"

#define USUAL_CONFIG_DIRS "/etc/xdg"

/* The keys at the top of a file. The settings follow from KEY_SETTINGS. */
enum top_key {
    KEY_PRESETS,
    KEY_THEMES,
    KEY_BINDINGS,
    KEY_GLYPHS,
    KEY_ASCII_GLYPHS,
    KEY_PRESET,
    KEY_SETTINGS,
};

static void (*const section_readers[])(struct config *, struct source, const config_setting_t *) = {
    [KEY_PRESETS] = read_presets,           [KEY_THEMES] = read_themes,
    [KEY_BINDINGS] = read_bindings,         [KEY_GLYPHS] = read_glyphs,
    [KEY_ASCII_GLYPHS] = read_ascii_glyphs,
};

static void append_word(struct buffer *command, const char *word)
{
    const bool plain = *word != '\0' && strpbrk(word, " '\"\\") == NULL;
    buffer_join(command, " ", plain ? word : "'");
    if (!plain) {
        for (; *word != '\0'; word++) {
            buffer_append(command, word, 1);
            buffer_add(command, *word == '\'' ? "\"'\"'" : "");
        }
        buffer_add_char(command, '\'');
    }
}

/* Joins a command that is written as a list, quoting each word that needs it. */
static void read_words(char **slot, struct source source, const config_setting_t *list)
{
    struct buffer command = {0};
    for (int i = 0; i < config_setting_length(list); i++) {
        const char *word = read_text(source, node_at(list, i), COMMAND_SIZE);
        append_word(&command, word != NULL ? word : "");
    }
    if (command.length < COMMAND_SIZE) {
        string_replace(slot, buffer_text(&command));
    } else {
        source_error(source, list, _("use text in quotes, of at most %zu bytes"),
                     (size_t)COMMAND_SIZE - 1);
    }
    buffer_free(&command);
}

static void read_setting(struct config *config, int setting, struct source source,
                         const config_setting_t *node)
{
    const struct parameter *parameter = spec_setting(config->spec, setting);
    const bool command = setting == SETTING_SOUND_COMMAND || setting == SETTING_MUSIC_COMMAND;
    if (parameter->type != PARAMETER_TEXT) {
        read_number(source, node, parameter, &config->numbers.of[setting]);
    } else if (command && config_setting_is_list(node)) {
        read_words(&config->texts[setting], source, node);
    } else {
        const char *text = read_text(source, node, (size_t)parameter->maximum + 1);
        if (text != NULL) {
            string_replace(&config->texts[setting], text);
        }
    }
}

/* The theme and the preset to use may be defined further down, so they are read last. */
static void read_choices(struct config *config, struct source source, const config_setting_t *root)
{
    const struct spec *spec = config->spec;
    const struct names presets = preset_names(config);
    const config_setting_t *node = cfg_member(root, spec->preset_key);
    const int preset = node != NULL ? read_name(source, node, &presets) : -1;
    if (preset >= 0) {
        snprintf(config->preset, sizeof config->preset, "%s", presets.items[preset]);
    }
    const struct names themes = theme_names(config);
    node = cfg_member(root, spec_setting(spec, SETTING_THEME)->key);
    const int theme = node != NULL ? read_name(source, node, &themes) : -1;
    if (theme >= 0) {
        string_replace(&config->texts[SETTING_THEME], themes.items[theme]);
    }
}

static struct names top_keys(const struct spec *spec)
{
    struct names keys = {
        {spec->preset_list, "themes", KEYS_SECTION, "glyphs", "ascii_glyphs", spec->preset_key},
        KEY_SETTINGS,
    };
    for (int setting = 0; setting < spec_setting_count(spec); setting++) {
        names_add(&keys, spec_setting(spec, setting)->key);
    }
    return keys;
}

static void apply_tree(struct config *config, struct source source, const config_t *tree)
{
    const config_setting_t *root = config_root_setting(tree);
    const struct names keys = top_keys(config->spec);
    for (int i = 0; i < config_setting_length(root); i++) {
        const config_setting_t *node = node_at(root, i);
        const int key = read_key(source, node, &keys);
        if (key >= KEY_PRESET) {
            source_states(source, NULL, keys.items[key], node);
        } else if (key >= 0) {
            section_readers[key](config, source, node);
        }
        if (key >= KEY_SETTINGS && key != KEY_SETTINGS + SETTING_THEME) {
            read_setting(config, key - KEY_SETTINGS, source, node);
        }
    }
    read_choices(config, source, root);
}

static void apply_bytes(struct config *config, struct source source, const char *bytes,
                        size_t length)
{
    config_t tree;
    struct error error;
    config_init(&tree);
    if (cfg_parse(&tree, source.file, bytes, length, &error)) {
        apply_tree(config, source, &tree);
    } else {
        problems_add_error(source.problems, error.message);
    }
    config_destroy(&tree);
}

/* Built-in text is not something that the user stated. */
static void apply_builtin(struct config *config, const char *name, const char *text,
                          struct problems *problems)
{
    apply_bytes(config, (struct source){name, problems, NULL}, text, strlen(text));
}

void config_apply_text(struct config *config, const char *name, const char *text,
                       struct problems *problems)
{
    const struct source source = {name, problems, &config->provenance.stated};
    apply_bytes(config, source, text, strlen(text));
}

static void config_apply_file(struct config *config, const char *path, struct problems *problems)
{
    struct buffer bytes = {0};
    struct error error;
    if (file_read(path, CONFIG_SIZE_LIMIT, &bytes, &error)) {
        const struct source source = {path, problems, &config->provenance.stated};
        apply_bytes(config, source, buffer_text(&bytes), bytes.length);
        error_set(&error, "%s", path); /* for its cleaning */
        buffer_printf(&config->provenance.files, "%s\n", error.message);
    } else {
        problems_add_error(problems, error.message);
    }
    buffer_free(&bytes);
}

static void apply_if_present(struct config *config, const char *path, struct problems *problems)
{
    if (path != NULL && file_exists(path)) {
        config_apply_file(config, path, problems);
    }
}

/* The first folder of XDG_CONFIG_DIRS matters most, so they are applied from the last. */
static void apply_system_files(struct config *config, const char *name, struct problems *problems)
{
    const char *listed = getenv("XDG_CONFIG_DIRS");
    struct buffer folders = {0};
    buffer_printf(&folders, ":%s:%s",
                  listed != NULL && *listed != '\0' ? listed : USUAL_CONFIG_DIRS, SYSCONFDIR);
    while (folders.length > 0) {
        const char *colon = strrchr(folders.bytes, ':');
        if (colon[1] == '/') {
            struct buffer path = {0};
            buffer_printf(&path, "%s/%s/%s", colon + 1, config->spec->program, name);
            apply_if_present(config, buffer_text(&path), problems);
            buffer_free(&path);
        }
        buffer_truncate(&folders, (size_t)(colon - folders.bytes));
    }
    buffer_free(&folders);
}

void config_apply_layers(struct config *config, const char *chosen, struct problems *problems)
{
    const char *program = config->spec->program;
    struct buffer name = {0};
    buffer_printf(&name, "%s.cfg", program);
    apply_system_files(config, buffer_text(&name), problems);
    if (chosen != NULL) {
        config_apply_file(config, chosen, problems);
        config->provenance.chosen_file = realpath(chosen, NULL);
    } else {
        char *own = path_in(PLACE_CONFIG, program, buffer_text(&name));
        apply_if_present(config, own, problems);
        free(own);
    }
    buffer_free(&name);
}

/* The build compiles conf/common.cfg in. */
extern const char builtin_common_cfg[];

void config_defaults(struct config *config, const struct spec *spec)
{
    assert(spec_setting_count(spec) <= SCHEMA_LIMIT);
    assert(spec_action_count(spec) <= ACTION_LIMIT);
    assert(spec_role_count(spec) <= ROLE_LIMIT);
    assert(spec->glyph_count <= GLYPH_LIMIT);

    *config = (struct config){.spec = spec};
    struct problems problems = {0};
    apply_builtin(config, "common.cfg", builtin_common_cfg, &problems);
    apply_builtin(config, spec->program, spec->builtin, &problems);
    config->default_keys = config->keymap;
    config->shipped_presets = (int)config->preset_count;
    config->shipped_themes = (int)config->theme_count;
    assert(config->shipped_presets + OWN_PRESET_LIMIT <= PRESET_LIMIT);
    for (size_t i = 0; i < config->preset_count; i++) {
        config->presets[i].is_shipped = true;
    }
    if (problems.text.length > 0) {
        fputs(buffer_text(&problems.text), stderr);
        abort(); /* a fault in a shipped file is a bug */
    }
}
