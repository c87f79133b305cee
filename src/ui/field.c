#include "ui/field.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"
#include "ui/key_place.h"
#include "ui/text.h"

enum {
    TOGGLE_WIDTH = 3,
    ARROW_WIDTH = 2,
    NUMBER_DIGITS = 6,
    TEXT_WIDTH = 26
};

static void set_number(struct field *field, int value)
{
    struct buffer text = {0};
    parameter_write(&field->parameter, value, &text);
    field_set_text(field, buffer_text(&text));
    buffer_free(&text);
}

struct field field_create(const struct parameter *parameter, int id, int value)
{
    struct field field = {.parameter = *parameter, .id = id, .value = value};
    for (const struct choice *choice = parameter->choices; choice != NULL && choice->name != NULL;
         choice++) {
        field_add_option(&field, choice->label != NULL ? choice->label : choice->name);
    }
    if (parameter->type == PARAMETER_NUMBER) {
        set_number(&field, value);
    }
    return field;
}

void field_add_option(struct field *field, const char *label)
{
    RESERVE(char *, field->options, field->option_capacity, field->option_count + 1);
    field->options[field->option_count++] = string_copy(label);
}

void field_set_text(struct field *field, const char *text)
{
    buffer_truncate(&field->text, 0);
    buffer_add(&field->text, text);
    field->caret = field->text.length;
    field->fresh = true;
}

void field_free(struct field *field)
{
    for (size_t i = 0; i < field->option_count; i++) {
        free(field->options[i]);
    }
    free(field->options);
    buffer_free(&field->text);
}

bool field_number(const struct field *field, int *value, struct error *error)
{
    if (field->parameter.type != PARAMETER_NUMBER) {
        *value = field->value;
        return true;
    }
    return parameter_parse(&field->parameter, buffer_text(&field->text), value, error) ||
           error_prefix(error, "%s", _(field->parameter.label));
}

static bool is_edited(const struct field *field)
{
    return field->parameter.type == PARAMETER_NUMBER || field->parameter.type == PARAMETER_TEXT;
}

bool field_wants(const struct field *field, const struct event *event)
{
    const uint32_t code = event->kind == EVENT_KEY ? event->key.key.code : CODE_NONE;
    if (code == CODE_LEFT || code == CODE_RIGHT) {
        return true;
    }
    if (!is_edited(field)) {
        return code == CODE_SPACE;
    }
    return event->key.text != 0 || code == CODE_BACKSPACE || code == CODE_DELETE ||
           code == CODE_HOME || code == CODE_END ||
           key_equal(event->key.key, (struct key){'u', MODIFIER_CTRL});
}

static bool step(struct field *field, int direction)
{
    const struct parameter *parameter = &field->parameter;
    if (parameter->type == PARAMETER_NUMBER) {
        struct parameter unbounded = *parameter;
        struct error ignored;
        int value = parameter->minimum;
        unbounded.minimum = 0;
        unbounded.maximum = INT32_MAX / TENTHS_PER_UNIT - 1;
        parameter_parse(&unbounded, buffer_text(&field->text), &value, &ignored);
        value += direction * (parameter->in_tenths ? TENTHS_PER_UNIT : 1);
        set_number(field, clamp_int(value, parameter->minimum, parameter->maximum));
    } else {
        const int count = parameter->type == PARAMETER_TOGGLE ? 2 : (int)field->option_count;
        field->value = wrap_int(field->value + direction, max_int(count, 1));
    }
    return true;
}

/* Replaces the bytes [start, end) with a character, or with nothing if `code` is 0. */
static bool splice(struct field *field, size_t start, size_t end, uint32_t code)
{
    const bool number = field->parameter.type == PARAMETER_NUMBER;
    const size_t limit = number ? NUMBER_DIGITS : (size_t)field->parameter.maximum;
    struct buffer text = {0};
    buffer_append(&text, buffer_text(&field->text), start);
    if (code != 0) {
        utf8_append(&text, number ? key_place_of(code) : code); /* a full-width digit counts */
    }
    const size_t caret = text.length;
    buffer_add(&text, buffer_text(&field->text) + end);
    const bool fits = code == 0 || text.length <= limit;
    if (fits) {
        field_set_text(field, buffer_text(&text));
        field->caret = caret;
    }
    field->fresh = false;
    buffer_free(&text);
    return fits;
}

static size_t after_caret(const struct field *field)
{
    const char *at = buffer_text(&field->text) + field->caret;
    utf8_next(&at);
    return (size_t)(at - buffer_text(&field->text));
}

static bool move_caret(struct field *field, size_t caret)
{
    field->caret = caret;
    field->fresh = false;
    return false;
}

static bool edit(struct field *field, const struct key_event *key)
{
    const size_t before = utf8_previous(buffer_text(&field->text), field->caret);
    if (key->text != 0) {
        return field->fresh ? splice(field, 0, field->text.length, key->text)
                            : splice(field, field->caret, field->caret, key->text);
    }
    switch (key->key.code) {
    case CODE_BACKSPACE:
        return splice(field, before, field->caret, 0);
    case CODE_DELETE:
        return splice(field, field->fresh ? 0 : field->caret, after_caret(field), 0);
    case CODE_LEFT:
        return move_caret(field, before);
    case CODE_RIGHT:
        return move_caret(field, after_caret(field));
    case CODE_HOME:
        return move_caret(field, 0);
    case CODE_END:
        return move_caret(field, field->text.length);
    default: /* Ctrl-u */
        return splice(field, 0, field->text.length, 0);
    }
}

bool field_handle(struct field *field, const struct event *event)
{
    const uint32_t code = event->key.key.code;
    const bool sideways = code == CODE_LEFT || code == CODE_RIGHT;
    if (!is_edited(field) || (sideways && field->parameter.type == PARAMETER_NUMBER)) {
        return step(field, code == CODE_LEFT ? -1 : 1);
    }
    /* A pasted tab or newline has no place in one line. */
    return (event->key.text == 0 || unicode_is_safe(event->key.text)) && edit(field, &event->key);
}

/* The offset of the first character that shows, so that the caret is within `width` columns. */
static size_t first_shown(const struct field *field, int width)
{
    const char *text = buffer_text(&field->text);
    const char *start = text;
    int hidden = text_span_width(text, field->caret) - (width - 1);
    while (hidden > 0 && *start != '\0') {
        hidden -= character_width(utf8_next(&start));
    }
    return (size_t)(start - text);
}

bool field_click(struct field *field, int column, int width)
{
    if (field->parameter.type == PARAMETER_TEXT) {
        const size_t start = first_shown(field, width);
        return move_caret(field, start + text_fit(buffer_text(&field->text) + start, column));
    }
    const bool on_arrow = column < ARROW_WIDTH || column >= width - ARROW_WIDTH;
    if (field->parameter.type == PARAMETER_NUMBER && !on_arrow) {
        return false;
    }
    return step(field, column < ARROW_WIDTH ? -1 : 1);
}

int field_width(const struct field *field)
{
    if (field->parameter.type == PARAMETER_TOGGLE) {
        return TOGGLE_WIDTH;
    }
    if (field->parameter.type == PARAMETER_TEXT) {
        return TEXT_WIDTH;
    }
    int width = NUMBER_DIGITS + 1;
    for (size_t i = 0; i < field->option_count; i++) {
        width = max_int(width, text_width(_(field->options[i])));
    }
    return width + 2 * ARROW_WIDTH;
}

/* The caret is the terminal's, light or dark. Both show on a middle tone, where there is one. */
static struct style caret_style(const struct look *look)
{
    if (look->depth != DEPTH_RICH) {
        return STYLE_TERMINAL;
    }
    const colour paper =
        colour_mix(look->colours[ROLE_FIELD], look->colours[ROLE_SELECTION], PERCENT / 2);
    return (struct style){colour_legible(COLOUR_DEFAULT, paper), paper, 0};
}

static void draw_text(const struct field *field, struct canvas *canvas, struct rect rect,
                      bool focused, const struct look *look)
{
    struct style style = focused ? caret_style(look) : look_text(look, ROLE_PANEL_TEXT, ROLE_FIELD);
    if (look->depth != DEPTH_RICH) {
        style = style_with(style, STYLE_UNDERLINE);
    }
    const size_t start = first_shown(field, rect.width);
    const char *text = buffer_text(&field->text) + start;
    canvas_fill(canvas, rect, ' ', style);
    canvas_label(canvas, rect, ALIGN_LEFT, text,
                 focused && field->fresh ? look_selection(look) : style);
    if (focused) {
        const int column = text_span_width(text, field->caret - start);
        canvas_show_cursor(canvas, (struct point){rect.x + column, rect.y});
    }
}

void field_draw(const struct field *field, struct canvas *canvas, struct rect rect, bool focused,
                const struct look *look)
{
    const enum parameter_type type = field->parameter.type;
    const struct style style =
        focused && type != PARAMETER_NUMBER
            ? look_selection(look)
            : look_text(look, field->greyed ? ROLE_FAINT : ROLE_PANEL_TEXT, ROLE_FIELD);
    if (type == PARAMETER_TOGGLE) {
        canvas_label(canvas, rect, ALIGN_LEFT, field->value ? "[x]" : "[ ]", style);
        return;
    }
    if (type != PARAMETER_TEXT) {
        canvas_fill(canvas, rect, ' ', style);
        canvas_label(canvas, rect, ALIGN_LEFT, "‹", style);
        canvas_label(canvas, rect, ALIGN_RIGHT, "›", style);
        rect = rect_inset(rect, ARROW_WIDTH, 0);
    }
    if (is_edited(field)) {
        draw_text(field, canvas, rect, focused, look);
    } else if (field->option_count > 0) {
        canvas_label(canvas, rect, ALIGN_CENTRE, _(field->options[field->value]), style);
    }
}
