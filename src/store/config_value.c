#include "store/config_value.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "base/number.h"
#include "base/utf8.h"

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

static void report(struct source source, const config_setting_t *node, const char *message)
{
    struct error line;
    error_set(&line, "%s:%u: %s", source.file, config_setting_source_line(node), message);
    buffer_printf(&source.problems->text, "%s\n", line.message);
}

bool source_error(struct source source, const config_setting_t *node, const char *format, ...)
{
    struct buffer message = {0};
    buffer_printf(&message, "%s: ", nearest_name(node));
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    report(source, node, buffer_text(&message));
    buffer_free(&message);
    source.problems->errors++;
    return false;
}

void source_unknown(struct source source, const config_setting_t *node)
{
    struct error message;
    error_set(&message, _("warning: unknown key \"%s\""), nearest_name(node));
    report(source, node, message.message);
}

bool node_is(const config_setting_t *node, const char *name)
{
    return strcasecmp(config_setting_name(node), name) == 0;
}

const config_setting_t *node_member(const config_setting_t *group, const char *name)
{
    for (int i = 0; i < config_setting_length(group); i++) {
        const config_setting_t *member = config_setting_get_elem(group, (unsigned)i);
        if (node_is(member, name)) {
            return member;
        }
    }
    return NULL;
}

bool read_group(struct source source, const config_setting_t *node)
{
    return config_setting_is_group(node) ||
           source_error(source, node, _("use a group, written { key = value; ... }"));
}

/* Any scalar as text, so that 40, 40.0 and "40" all go through one parser. */
static void write_scalar(const config_setting_t *node, struct buffer *out)
{
    switch (config_setting_type(node)) {
    case CONFIG_TYPE_INT:
    case CONFIG_TYPE_INT64:
        buffer_printf(out, "%lld", config_setting_get_int64(node));
        break;
    case CONFIG_TYPE_FLOAT:
        buffer_printf(out, "%.15g", config_setting_get_float(node));
        break;
    case CONFIG_TYPE_BOOL:
        buffer_add(out, config_setting_get_bool(node) ? "true" : "false");
        break;
    case CONFIG_TYPE_STRING:
        buffer_add(out, config_setting_get_string(node));
        break;
    default:
        buffer_add(out, config_setting_is_group(node) ? "{...}" : "(...)");
    }
}

bool read_number(struct source source, const config_setting_t *node,
                 const struct parameter *parameter, int *value)
{
    struct buffer text = {0};
    struct error error;
    write_scalar(node, &text);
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
    for (const char *at = text; *at != '\0';) {
        if (!unicode_is_safe(utf8_next(&at))) {
            source_error(source, node, _("use UTF-8 text with no control characters"));
            return NULL;
        }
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
