#include "store/config_groups.h"

#include <locale.h>
#include <string.h>

#include "base/language.h"
#include "base/utf8.h"
#include "ui/text.h"

/* `given` holds the keys that this file has bound so far. */
static void read_bound_key(struct config *config, int action, struct keymap *given,
                           struct source source, const config_setting_t *node)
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
        return;
    }
    const int owner = keymap_owner(given, key);
    if (key_is_reserved(key)) {
        source_error(source, node, _("\"%s\" has a meaning of its own; use another key"), name);
    } else if (owner != NO_ACTION && owner != action) {
        source_error(source, node, _("\"%s\" is already given to %s; a key can have one action"),
                     name, spec_action(config->spec, owner)->name);
    } else if (!keymap_bind(given, action, key) || !keymap_bind(&config->keymap, action, key)) {
        source_error(source, node, _("use at most %d keys"), KEYS_PER_ACTION);
    }
}

void read_bindings(struct config *config, struct source source, const config_setting_t *group)
{
    if (!read_group(source, group)) {
        return;
    }
    struct names actions = {0};
    for (int action = 0; action < spec_action_count(config->spec); action++) {
        names_add(&actions, spec_action(config->spec, action)->name);
    }
    struct keymap given = {0};
    for (int i = 0; i < config_setting_length(group); i++) {
        const config_setting_t *node = node_at(group, i);
        const int action = read_key(source, node, &actions);
        if (action < 0) {
            continue;
        }
        config->keymap.of[action].count = 0;
        const bool many = config_setting_is_list(node);
        for (int j = 0; j < (many ? config_setting_length(node) : 1); j++) {
            read_bound_key(config, action, &given, source, many ? node_at(node, j) : node);
        }
        source_states(source, KEYS_SECTION, actions.items[action], node);
    }
}

static bool is_ascii(const char *text)
{
    while (*text != '\0' && (unsigned char)*text < ASCII_LIMIT) {
        text++;
    }
    return *text == '\0';
}

/* The width on a UTF-8 terminal, so that a file is right or wrong whatever the locale. */
static int glyph_width(const char *text)
{
    const locale_t utf8 = is_ascii(text) ? (locale_t)0 : newlocale(LC_CTYPE_MASK, "C.UTF-8", 0);
    if (utf8 == (locale_t)0) {
        return text_width(text);
    }
    const locale_t previous = uselocale(utf8);
    const int width = text_width(text);
    uselocale(previous);
    freelocale(utf8);
    return width;
}

static void read_glyph(struct glyph *glyph, int columns, bool ascii, struct source source,
                       const config_setting_t *node)
{
    const char *text = read_text(source, node, GLYPH_SIZE);
    if (text == NULL) {
        return;
    }
    const int width = glyph_width(text);
    if (ascii && !is_ascii(text)) {
        source_error(source, node, _("use ASCII characters only"));
    } else if (width > columns || strlen(text) + (size_t)(columns - width) >= GLYPH_SIZE) {
        source_error(source, node, _("\"%s\" is %d columns wide; use at most %d"), text, width,
                     columns);
    } else {
        *glyph = (struct glyph){""};
        memcpy(glyph->text, text, strlen(text));
        memset(glyph->text + strlen(text), ' ', (size_t)(columns - width));
    }
}

static void read_glyph_set(struct config *config, bool ascii, struct source source,
                           const config_setting_t *group)
{
    if (!read_group(source, group)) {
        return;
    }
    const struct glyph_type *types = config->spec->glyphs;
    struct glyph *glyphs = ascii ? config->ascii_glyphs : config->glyphs;
    struct names keys = {0};
    for (size_t i = 0; i < config->spec->glyph_count; i++) {
        names_add(&keys, types[i].name);
    }
    for (int i = 0; i < config_setting_length(group); i++) {
        const int key = read_key(source, node_at(group, i), &keys);
        if (key >= 0) {
            read_glyph(&glyphs[key], types[key].width, ascii, source, node_at(group, i));
        }
    }
}

void read_glyphs(struct config *config, struct source source, const config_setting_t *group)
{
    read_glyph_set(config, false, source, group);
}

void read_ascii_glyphs(struct config *config, struct source source, const config_setting_t *group)
{
    read_glyph_set(config, true, source, group);
}
