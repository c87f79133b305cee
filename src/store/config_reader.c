#include "store/config_reader.h"

#include <libconfig.h>
#include <stdio.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "store/config_value.h"
#include "sys/files.h"
#include "ui/text.h"

enum {
    CONFIG_SIZE_LIMIT = 64 * 1024
};

typedef void member_reader(struct config *config, struct source source,
                           const config_setting_t *node);

static void read_each(struct config *config, struct source source, const config_setting_t *parent,
                      member_reader *read)
{
    for (int i = 0; i < config_setting_length(parent); i++) {
        read(config, source, config_setting_get_elem(parent, (unsigned)i));
    }
}

/* Reads the name of one entry of a list of presets or themes. */
static bool read_entry_name(struct source source, const config_setting_t *entry,
                            char name[NAME_SIZE])
{
    if (!read_group(source, entry)) {
        return false;
    }
    const config_setting_t *node = node_member(entry, "name");
    if (node == NULL) {
        return source_error(source, entry, _("each entry needs a name = \"...\";"));
    }
    return read_text_into(source, node, name, NAME_SIZE);
}

static void read_preset_member(struct preset *preset, struct schema schema, struct source source,
                               const config_setting_t *node)
{
    const int index = schema_find(schema, config_setting_name(node));
    if (index >= 0) {
        read_number(source, node, &schema.items[index], &preset->values.of[index]);
    } else if (node_is(node, "title")) {
        read_text_into(source, node, preset->title, sizeof preset->title);
    } else if (node_is(node, "description")) {
        read_text_into(source, node, preset->description, sizeof preset->description);
    } else if (!node_is(node, "name") && !node_is(node, "base")) {
        source_unknown(source, node);
    }
}

static void read_preset(struct config *config, struct source source, const config_setting_t *entry)
{
    const struct vocabulary *vocabulary = config->vocabulary;
    struct preset preset = {.values = schema_fallbacks(vocabulary->preset)};
    if (!read_entry_name(source, entry, preset.name)) {
        return;
    }
    const struct preset *old = config_preset(config, preset.name);
    if (old != NULL) {
        preset = *old;
    }
    const config_setting_t *base_node = node_member(entry, "base");
    const char *base_name = base_node != NULL ? read_text(source, base_node, NAME_SIZE) : NULL;
    const struct preset *base = base_name != NULL ? config_preset(config, base_name) : NULL;
    if (base != NULL) {
        preset.values = base->values;
    }
    for (int i = 0; i < config_setting_length(entry); i++) {
        read_preset_member(&preset, vocabulary->preset, source,
                           config_setting_get_elem(entry, (unsigned)i));
    }
    struct error error;
    if (vocabulary->check_preset != NULL && !vocabulary->check_preset(&preset.values, &error)) {
        source_error(source, entry, "%s", error.message);
        return;
    }
    const size_t index = old != NULL ? (size_t)(old - config->presets) : config->preset_count++;
    RESERVE(struct preset, config->presets, config->preset_capacity, config->preset_count);
    config->presets[index] = preset;
}

static void read_theme_member(struct theme *theme, const struct vocabulary *vocabulary,
                              struct source source, const config_setting_t *node)
{
    static const struct parameter toggle = {.type = PARAMETER_TOGGLE};
    for (int role = 0; role < vocabulary_role_count(vocabulary); role++) {
        if (node_is(node, vocabulary_role(vocabulary, role))) {
            read_colour(source, node, &theme->colours[role]);
            return;
        }
    }
    if (node_is(node, "title")) {
        read_text_into(source, node, theme->title, sizeof theme->title);
    } else if (node_is(node, "monochrome")) {
        int monochrome = theme->monochrome;
        read_number(source, node, &toggle, &monochrome);
        theme->monochrome = monochrome;
    } else if (!node_is(node, "name")) {
        source_unknown(source, node);
    }
}

static void read_theme(struct config *config, struct source source, const config_setting_t *entry)
{
    struct theme theme = {0};
    if (!read_entry_name(source, entry, theme.name)) {
        return;
    }
    const struct theme *old = config_theme(config, theme.name);
    if (old != NULL) {
        theme = *old;
    } else if (config->theme_count > 0) {
        memcpy(theme.colours, config->themes[0].colours, sizeof theme.colours);
    }
    for (int i = 0; i < config_setting_length(entry); i++) {
        read_theme_member(&theme, config->vocabulary, source,
                          config_setting_get_elem(entry, (unsigned)i));
    }
    const size_t index = old != NULL ? (size_t)(old - config->themes) : config->theme_count++;
    RESERVE(struct theme, config->themes, config->theme_capacity, config->theme_count);
    config->themes[index] = theme;
}

static void read_key(struct config *config, int action, struct source source,
                     const config_setting_t *node)
{
    const char *name = read_text(source, node, sizeof(struct key_name));
    struct key key;
    if (name == NULL) {
        return;
    }
    if (!key_parse(name, &key)) {
        source_error(
            source, node,
            _("\"%s\" is not a key; use a character, or a name such as Left, Space, F2 or Ctrl-n"),
            name);
    } else if (!keymap_bind(&config->keymap, action, key)) {
        source_error(source, node, _("use at most %d keys"), KEYS_PER_ACTION);
    }
}

static void read_binding(struct config *config, struct source source, const config_setting_t *node)
{
    for (int action = 0; action < vocabulary_action_count(config->vocabulary); action++) {
        if (!node_is(node, vocabulary_action(config->vocabulary, action)->name)) {
            continue;
        }
        config->keymap.of[action].count = 0;
        if (config_setting_is_scalar(node)) {
            read_key(config, action, source, node);
        }
        for (int i = 0; i < config_setting_length(node); i++) {
            read_key(config, action, source, config_setting_get_elem(node, (unsigned)i));
        }
        return;
    }
    source_unknown(source, node);
}

static void read_glyph(struct config *config, struct source source, const config_setting_t *node)
{
    const bool ascii = node_is(config_setting_parent(node), "ascii_glyphs");
    for (size_t i = 0; i < config->vocabulary->glyph_count; i++) {
        const struct glyph_type *type = &config->vocabulary->glyphs[i];
        if (!node_is(node, type->name)) {
            continue;
        }
        const char *text = read_text(source, node, (size_t)(GLYPH_SIZE - type->width));
        if (text != NULL && text_width(text) > type->width) {
            source_error(source, node, _("use at most %d columns"), type->width);
        } else if (text != NULL) {
            struct glyph *glyph = ascii ? &config->ascii_glyphs[i] : &config->glyphs[i];
            snprintf(glyph->text, GLYPH_SIZE, "%s%*s", text, type->width - text_width(text), "");
        }
        return;
    }
    source_unknown(source, node);
}

static void read_setting(struct config *config, struct source source, const config_setting_t *node)
{
    for (int setting = 0; setting < vocabulary_setting_count(config->vocabulary); setting++) {
        const struct parameter *parameter = vocabulary_setting(config->vocabulary, setting);
        if (!node_is(node, parameter->key)) {
            continue;
        }
        if (parameter->type != PARAMETER_TEXT) {
            read_number(source, node, parameter, &config->numbers.of[setting]);
            return;
        }
        const char *text = read_text(source, node, (size_t)parameter->maximum + 1);
        if (text != NULL) {
            string_replace(&config->texts[setting], text);
        }
        return;
    }
    source_unknown(source, node);
}

static void read_section(struct config *config, struct source source, const config_setting_t *node)
{
    if (node_is(node, config->vocabulary->preset_key)) {
        read_text_into(source, node, config->preset, sizeof config->preset);
    } else if (node_is(node, config->vocabulary->preset_list)) {
        read_each(config, source, node, read_preset);
    } else if (node_is(node, "themes")) {
        read_each(config, source, node, read_theme);
    } else if (node_is(node, "keys")) {
        if (read_group(source, node)) {
            read_each(config, source, node, read_binding);
        }
    } else if (node_is(node, "glyphs") || node_is(node, "ascii_glyphs")) {
        if (read_group(source, node)) {
            read_each(config, source, node, read_glyph);
        }
    } else {
        read_setting(config, source, node);
    }
}

static void report_failure(struct problems *problems, const struct error *error)
{
    buffer_printf(&problems->text, "%s\n", error->message);
    problems->errors++;
}

void config_apply_text(struct config *config, const char *name, const char *text,
                       struct problems *problems)
{
    config_t tree;
    config_init(&tree);
    if (config_read_string(&tree, text)) {
        read_each(config, (struct source){name, problems}, config_root_setting(&tree),
                  read_section);
    } else {
        struct error error;
        error_set(&error, "%s:%d: %s", name, config_error_line(&tree), config_error_text(&tree));
        report_failure(problems, &error);
    }
    config_destroy(&tree);
}

void config_apply_file(struct config *config, const char *path, struct problems *problems)
{
    struct buffer text = {0};
    struct error error;
    if (file_read(path, CONFIG_SIZE_LIMIT, &text, &error)) {
        buffer_add_char(&text, '\n');
        config_apply_text(config, path, buffer_text(&text), problems);
    } else {
        report_failure(problems, &error);
    }
    buffer_free(&text);
}
