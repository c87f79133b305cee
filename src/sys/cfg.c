#include "sys/cfg.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "base/number.h"
#include "base/utf8.h"
#include "sys/cfg_sanitize.h"

static const char *explain(const config_t *tree)
{
    const char *text = config_error_text(tree);
    if (text != NULL && strstr(text, "duplicate") != NULL) {
        return _("duplicate key; give each key once in its group");
    }
    return _("syntax error; write key = value; with commas between the entries of a list");
}

bool cfg_parse(config_t *tree, const char *name, const char *bytes, size_t length,
               struct error *error)
{
    struct buffer text = {0};
    int line = 0;
    bool parsed = cfg_sanitize(bytes, length, &text, &line, error);
    /* Otherwise a setting that is cut short would be blamed on a line after the last. */
    while (text.length > 0 && strchr(" \n", text.bytes[text.length - 1]) != NULL) {
        buffer_truncate(&text, text.length - 1);
    }
    if (parsed && !config_read_string(tree, buffer_text(&text))) {
        line = config_error_line(tree);
        parsed = error_set(error, "%s", explain(tree));
    }
    buffer_free(&text);
    return parsed || error_prefix(error, "%s:%d", name, line);
}

void cfg_write(const config_t *tree, struct buffer *out)
{
    char *bytes = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&bytes, &length);
    if (stream == NULL) {
        abort(); /* out of memory */
    }
    config_write(tree, stream);
    if (fclose(stream) != 0) {
        abort();
    }
    buffer_append(out, bytes, length);
    free(bytes);
}

config_setting_t *cfg_member(const config_setting_t *group, const char *name)
{
    if (group == NULL || !config_setting_is_group(group)) {
        return NULL;
    }
    for (int i = 0; i < config_setting_length(group); i++) {
        config_setting_t *member = config_setting_get_elem(group, (unsigned)i);
        if (strcasecmp(config_setting_name(member), name) == 0) {
            return member;
        }
    }
    return NULL;
}

const char *cfg_text(const config_setting_t *group, const char *name)
{
    const config_setting_t *member = cfg_member(group, name);
    return member != NULL ? config_setting_get_string(member) : NULL;
}

bool cfg_number(const config_setting_t *group, const char *name, int64_t low, int64_t high,
                int64_t *value)
{
    const config_setting_t *member = cfg_member(group, name);
    if (member == NULL) {
        return false;
    }
    struct buffer text = {0};
    cfg_write_value(member, &text);
    const bool parsed = number_parse(buffer_text(&text), low, high, value);
    buffer_free(&text);
    return parsed;
}

void cfg_write_value(const config_setting_t *node, struct buffer *out)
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

/* Removes a member, if it is there. */
static void cfg_remove(config_setting_t *group, const char *name)
{
    for (const config_setting_t *old = NULL; (old = cfg_member(group, name)) != NULL;) {
        config_setting_remove_elem(group, (unsigned)config_setting_index(old));
    }
}

config_setting_t *cfg_put(config_setting_t *parent, const char *name, int type)
{
    if (name != NULL) {
        cfg_remove(parent, name);
    }
    config_setting_t *node = config_setting_add(parent, name, type);
    assert(node != NULL);
    return node;
}

void cfg_put_text(config_setting_t *parent, const char *name, const char *text)
{
    config_setting_set_string(cfg_put(parent, name, CONFIG_TYPE_STRING), text);
}

void cfg_put_number(config_setting_t *parent, const char *name, int64_t value)
{
    if (value >= INT32_MIN && value <= INT32_MAX) {
        config_setting_set_int(cfg_put(parent, name, CONFIG_TYPE_INT), (int)value);
    } else {
        config_setting_set_int64(cfg_put(parent, name, CONFIG_TYPE_INT64), value);
    }
}

void cfg_copy_text(const config_setting_t *group, const char *name, char *out, size_t size)
{
    const char *text = cfg_text(group, name);
    utf8_clean(out, size, text != NULL ? text : "");
}

int64_t cfg_count(const config_setting_t *group, const char *name, int64_t high)
{
    int64_t number = 0;
    return cfg_number(group, name, 0, high, &number) ? number : 0;
}

config_setting_t *cfg_list(config_setting_t *group, const char *name)
{
    config_setting_t *list = cfg_member(group, name);
    return list != NULL && config_setting_is_list(list) ? list
                                                        : cfg_put(group, name, CONFIG_TYPE_LIST);
}

bool cfg_list_has(const config_setting_t *list, const char *text)
{
    for (int i = 0; i < config_setting_length(list); i++) {
        const char *listed = config_setting_get_string_elem(list, i);
        if (listed != NULL && strcmp(listed, text) == 0) {
            return true;
        }
    }
    return false;
}
