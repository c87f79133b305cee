#include "core/parameter.h"

#include <assert.h>
#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"

/* Pairs of off and on; the first pair is the one that we write. */
static const char *const toggle_words[] = {"false", "true", "off", "on", "no", "yes", "0", "1"};

int schema_find(struct schema schema, const char *key)
{
    for (size_t i = 0; i < schema.count; i++) {
        if (strcasecmp(schema.items[i].key, key) == 0) {
            return (int)i;
        }
    }
    return -1;
}

struct values schema_fallbacks(struct schema schema)
{
    assert(schema.count <= SCHEMA_LIMIT);
    struct values values = {{0}};
    for (size_t i = 0; i < schema.count; i++) {
        values.of[i] = schema.items[i].fallback;
    }
    return values;
}

int parameter_choice_count(const struct parameter *parameter)
{
    int count = 0;
    while (parameter->choices[count].name != NULL) {
        count++;
    }
    return count;
}

static bool parse_toggle(const char *text, int *value)
{
    for (size_t i = 0; i < COUNT_OF(toggle_words); i++) {
        if (strcasecmp(text, toggle_words[i]) == 0) {
            *value = (int)(i % 2);
            return true;
        }
    }
    return false;
}

static bool parse_choice(const struct choice *choices, const char *text, int *value)
{
    for (int i = 0; choices[i].name != NULL; i++) {
        if (strcasecmp(text, choices[i].name) == 0) {
            *value = i;
            return true;
        }
    }
    return false;
}

/* Further decimal places are rounded away. */
static bool parse_tenths(const struct parameter *parameter, const char *text, int *value)
{
    uint64_t whole = 0;
    text += *text == '+';
    if (!number_scan(&text, &whole) || whole > (uint64_t)parameter->maximum) {
        return false;
    }
    const size_t places = *text == '.' ? strspn(++text, "0123456789") : 0;
    const int tenths = (int)whole * TENTHS_PER_UNIT + (places > 0 ? text[0] - '0' : 0) +
                       (places > 1 && text[1] >= '5');
    if (text[places] != '\0' || tenths < parameter->minimum || tenths > parameter->maximum) {
        return false;
    }
    *value = tenths;
    return true;
}

static bool parse_value(const struct parameter *parameter, const char *text, int *value)
{
    assert(parameter->type != PARAMETER_TEXT);
    if (parameter->type == PARAMETER_TOGGLE) {
        return parse_toggle(text, value);
    }
    if (parameter->type == PARAMETER_CHOICE) {
        return parse_choice(parameter->choices, text, value);
    }
    return parameter->in_tenths
               ? parse_tenths(parameter, text, value)
               : number_parse_int(text, parameter->minimum, parameter->maximum, value);
}

bool parameter_parse(const struct parameter *parameter, const char *text, int *value,
                     struct error *error)
{
    if (parse_value(parameter, text, value)) {
        return true;
    }
    struct buffer allowed = {0};
    parameter_describe(parameter, &allowed);
    error_set(error, _("\"%.40s\" is not allowed; use %s"), text, buffer_text(&allowed));
    buffer_free(&allowed);
    return false;
}

void parameter_write(const struct parameter *parameter, int value, struct buffer *out)
{
    assert(parameter->type != PARAMETER_TEXT);
    if (parameter->type == PARAMETER_TOGGLE) {
        buffer_add(out, toggle_words[value != 0]);
    } else if (parameter->type == PARAMETER_CHOICE) {
        buffer_add(out, parameter->choices[value].name);
    } else if (parameter->in_tenths) {
        buffer_printf(out, "%d", value / TENTHS_PER_UNIT);
        if (value % TENTHS_PER_UNIT != 0) {
            buffer_printf(out, ".%d", value % TENTHS_PER_UNIT);
        }
    } else {
        buffer_printf(out, "%d", value);
    }
}

static void describe_choices(const struct choice *choices, struct buffer *out)
{
    struct buffer names = {0};
    for (; choices->name != NULL; choices++) {
        buffer_join(&names, ", ", choices->name);
    }
    buffer_printf(out, _("one of %s"), buffer_text(&names));
    buffer_free(&names);
}

void parameter_describe(const struct parameter *parameter, struct buffer *out)
{
    switch (parameter->type) {
    case PARAMETER_TOGGLE:
        buffer_add(out, _("true or false"));
        break;
    case PARAMETER_NUMBER:
        if (parameter->in_tenths) {
            buffer_printf(out, _("a number from %d to %d"), parameter->minimum / TENTHS_PER_UNIT,
                          parameter->maximum / TENTHS_PER_UNIT);
        } else {
            buffer_printf(out, _("a whole number from %d to %d"), parameter->minimum,
                          parameter->maximum);
        }
        break;
    case PARAMETER_CHOICE:
        describe_choices(parameter->choices, out);
        break;
    case PARAMETER_TEXT:
        buffer_printf(out, _("text of at most %d bytes"), parameter->maximum);
        break;
    }
}
