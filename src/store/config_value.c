#include "store/config_value.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "base/number.h"
#include "base/utf8.h"
#include "store/config.h"
#include "sys/cfg.h"

enum {
    CHANNEL_COUNT = 3,
    HEX_COLOUR_DIGITS = 6,
    HEX_DIGIT_BITS = 4
};

static const char *nearest_name(const config_setting_t *node)
{
    while (node != NULL && config_setting_name(node) == NULL) {
        node = config_setting_parent(node);
    }
    return node != NULL ? config_setting_name(node) : "";
}

static void write_place(struct source source, const config_setting_t *node, struct buffer *out)
{
    buffer_printf(out, "%s:%u: ", source.file, config_setting_source_line(node));
}

bool source_error(struct source source, const config_setting_t *node, const char *format, ...)
{
    struct buffer message = {0};
    write_place(source, node, &message);
    buffer_printf(&message, "%.40s: ", nearest_name(node));
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    problems_add_error(source.problems, buffer_text(&message));
    buffer_free(&message);
    return false;
}

void source_states(struct source source, const char *section, const char *name,
                   const config_setting_t *node)
{
    if (source.stated == NULL) {
        return;
    }
    struct buffer text = {0};
    if (config_setting_is_scalar(node)) {
        cfg_write_value(node, &text);
    }
    for (int i = 0; i < config_setting_length(node); i++) {
        const char *key = config_setting_name(node_at(node, i));
        buffer_printf(&text, "%s%s%s", i > 0 ? " " : "", key != NULL ? key : "",
                      key != NULL ? " " : "");
        cfg_write_value(node_at(node, i), &text);
    }
    struct error clean;
    error_set(&clean, "%s", buffer_text(&text));
    header_set(source.stated, item_name(section, name).text, clean.message);
    buffer_free(&text);
}

const config_setting_t *node_at(const config_setting_t *parent, int index)
{
    return config_setting_get_elem(parent, (unsigned)index);
}

bool text_is_safe(const char *text)
{
    while (*text != '\0') {
        if (!unicode_is_safe(utf8_next(&text))) {
            return false;
        }
    }
    return true;
}

bool read_group(struct source source, const config_setting_t *node)
{
    return config_setting_is_group(node) ||
           source_error(source, node, _("use a group, written { key = value; ... }"));
}

bool read_list(struct source source, const config_setting_t *node)
{
    return config_setting_is_list(node) ||
           source_error(source, node, _("use a list, written ( { name = \"...\"; ... }, ... )"));
}

static void warn_unknown(struct source source, const config_setting_t *node,
                         const struct names *keys)
{
    const char *key = config_setting_name(node);
    const bool shown = source.problems->warnings < PROBLEMS_SHOWN;
    const char *nearest = shown ? names_nearest(keys, key) : NULL;
    struct buffer line = {0};
    write_place(source, node, &line);
    if (nearest != NULL) {
        buffer_printf(&line, _("warning: unknown key \"%.40s\"; did you mean \"%s\"?"), key,
                      nearest);
    } else if (shown) {
        buffer_printf(&line, _("warning: unknown key \"%.40s\"; the keys here are "), key);
        names_write(keys, &line);
    }
    problems_add_warning(source.problems, buffer_text(&line));
    buffer_free(&line);
}

int read_key(struct source source, const config_setting_t *node, const struct names *keys)
{
    const char *key = config_setting_name(node);
    const int index = names_find(keys, key);
    if (index < 0) {
        warn_unknown(source, node, keys);
        return -1;
    }
    const config_setting_t *first = cfg_member(config_setting_parent(node), key);
    if (first != node) {
        source_error(source, node, _("duplicate of the key on line %u; keep one"),
                     config_setting_source_line(first));
        return -1;
    }
    return index;
}

int read_name(struct source source, const config_setting_t *node, const struct names *names)
{
    struct buffer name = {0};
    cfg_write_value(node, &name);
    const int index = names_find(names, buffer_text(&name));
    if (index < 0) {
        struct buffer allowed = {0};
        names_write(names, &allowed);
        source_error(source, node, _("\"%.40s\" is not defined; use one of %s"), buffer_text(&name),
                     buffer_text(&allowed));
        buffer_free(&allowed);
    }
    buffer_free(&name);
    return index;
}

bool read_number(struct source source, const config_setting_t *node,
                 const struct parameter *parameter, int *value)
{
    struct buffer text = {0};
    struct error error;
    cfg_write_value(node, &text);
    const bool parsed = parameter_parse(parameter, buffer_text(&text), value, &error);
    buffer_free(&text);
    return parsed || source_error(source, node, "%s", error.message);
}

const char *read_text(struct source source, const config_setting_t *node, size_t size)
{
    const char *text = config_setting_get_string(node);
    if (text == NULL || strlen(text) >= size) {
        source_error(source, node, _("use text in quotes, of at most %zu bytes"), size - 1);
        return NULL;
    }
    if (!text_is_safe(text)) {
        source_error(source, node, _("use UTF-8 text with no control characters"));
        return NULL;
    }
    return text;
}

bool read_text_into(struct source source, const config_setting_t *node, char *out, size_t size)
{
    const char *text = read_text(source, node, size);
    if (text != NULL) {
        snprintf(out, size, "%s", text);
    }
    return text != NULL;
}

static bool parse_colour(const char *text, colour *value)
{
    if (strcasecmp(text, "default") == 0) {
        *value = COLOUR_DEFAULT;
        return true;
    }
    text += *text == '#';
    colour total = 0;
    size_t count = 0;
    for (; number_hex_digit(text[count]) >= 0; count++) {
        total = total << HEX_DIGIT_BITS | (colour)number_hex_digit(text[count]);
    }
    if (count != HEX_COLOUR_DIGITS || text[count] != '\0') {
        return false;
    }
    *value = total;
    return true;
}

static bool read_channels(struct source source, const config_setting_t *node, colour *value)
{
    static const struct parameter channel = {.type = PARAMETER_NUMBER, .maximum = CHANNEL_MAX};
    struct rgb rgb = {0};
    const bool read = read_number(source, config_setting_get_elem(node, 0), &channel, &rgb.red) &&
                      read_number(source, config_setting_get_elem(node, 1), &channel, &rgb.green) &&
                      read_number(source, config_setting_get_elem(node, 2), &channel, &rgb.blue);
    if (read) {
        *value = colour_join(rgb);
    }
    return read;
}

bool read_colour(struct source source, const config_setting_t *node, colour *value)
{
    if (!config_setting_is_group(node) && config_setting_length(node) == CHANNEL_COUNT) {
        return read_channels(source, node, value);
    }
    const char *text = config_setting_get_string(node);
    return (text != NULL && parse_colour(text, value)) ||
           source_error(source, node, _("use \"#RRGGBB\", [red, green, blue] or \"default\""));
}
