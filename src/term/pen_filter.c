#include "term/pen_filter.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"

enum {
    SGR_RESET = 0,
    SGR_BOLD = 1,
    SGR_DIM = 2,
    SGR_UNDERLINE = 4,
    SGR_REVERSE = 7,
    SGR_USUAL_FONT = 10,
    SGR_USUAL_WEIGHT = 22,
    SGR_NO_UNDERLINE = 24,
    SGR_NO_REVERSE = 27,
    SGR_INK = 30,
    SGR_PAPER = 40,
    SGR_BRIGHT_INK = 90,
    SGR_BRIGHT_PAPER = 100,
};
/* What follows the eight basic colours in each group of ten codes. */
enum {
    GROUP_EXTENDED = 8,
    GROUP_DEFAULT = 9,
    GROUP_SIZE = 10
};
enum {
    RGB_PARAMETERS = 4,   /* 2;R;G;B */
    INDEX_PARAMETERS = 2, /* 5;N */
    CODES_SIZE = 4 * PEN_COLOUR_SIZE
};
enum {
    WEIGHTS = 1 << SGR_BOLD | 1 << SGR_DIM,
    SEEN_ON_BLANKS = 1 << SGR_UNDERLINE | 1 << SGR_REVERSE
};

static const struct {
    int code;
    const char *on;
    const char *off;
    unsigned ended; /* by `off` */
} switches[] = {
    {SGR_BOLD, "1", "22", WEIGHTS},
    {SGR_DIM, "2", "22", WEIGHTS},
    {SGR_UNDERLINE, "4", "24", 1 << SGR_UNDERLINE},
    {SGR_REVERSE, "7", "27", 1 << SGR_REVERSE},
};

/* The parameters of one SGR sequence. */
struct codes {
    char text[CODES_SIZE];
    size_t length;
};

static void add_code(struct codes *codes, const char *code)
{
    if (codes->length > 0) {
        codes->text[codes->length++] = ';';
    }
    while (*code != '\0') {
        codes->text[codes->length++] = *code++;
    }
}

static void add_difference(struct codes *codes, struct pen_state from, const struct pen_state *to)
{
    for (size_t i = 0; i < COUNT_OF(switches); i++) {
        if (from.attributes & ~to->attributes & 1U << switches[i].code) {
            add_code(codes, switches[i].off);
            from.attributes &= ~switches[i].ended;
        }
    }
    for (size_t i = 0; i < COUNT_OF(switches); i++) {
        if (to->attributes & ~from.attributes & 1U << switches[i].code) {
            add_code(codes, switches[i].on);
        }
    }
    if (strcmp(from.ink, to->ink) != 0) {
        add_code(codes, to->ink[0] != '\0' ? to->ink : "39");
    }
    if (strcmp(from.paper, to->paper) != 0) {
        add_code(codes, to->paper[0] != '\0' ? to->paper : "49");
    }
}

/* The wanted pen, but for `blanks` with the real ink and weight, where those would not show. */
static struct pen_state sufficient_pen(const struct pen_filter *filter, bool blanks)
{
    struct pen_state pen = filter->wanted;
    if (blanks && filter->known && !filter->exact && (pen.attributes & SEEN_ON_BLANKS) == 0) {
        memcpy(pen.ink, filter->real.ink, sizeof pen.ink);
        pen.attributes = filter->real.attributes & WEIGHTS;
    }
    return pen;
}

/* Gets the real pen ready to draw, by a reset or by changes, whichever is shorter. */
static void take_up_pen(struct pen_filter *filter, bool blanks, struct buffer *out)
{
    const struct pen_state pen = sufficient_pen(filter, blanks);
    struct codes codes = {.length = 0};
    add_difference(&codes, filter->real, &pen);
    if (filter->known && codes.length == 0) {
        return;
    }
    const bool turns_off = (filter->real.attributes & ~pen.attributes) != 0;
    const bool may_change = filter->known && (filter->selective || !turns_off);
    /* A reset can be the shorter only if something goes back to its default. */
    if (!may_change || turns_off || pen.ink[0] == '\0' || pen.paper[0] == '\0') {
        struct codes reset = {"0", 1};
        add_difference(&reset, (struct pen_state){0}, &pen);
        codes = may_change && codes.length <= reset.length ? codes : reset;
    }
    buffer_add(out, "\033[");
    buffer_append(out, codes.text, codes.length);
    buffer_add_char(out, 'm');
    filter->real = pen;
    filter->known = true;
}

/* The length of the parameter at `text`, with those that belong to it if it is 38 or 48. */
static size_t parameter_length(const char *text, uint64_t code)
{
    size_t length = strcspn(text, ";m");
    const bool extended = code == SGR_INK + GROUP_EXTENDED || code == SGR_PAPER + GROUP_EXTENDED;
    if (extended && memchr(text, ':', length) == NULL && text[length] == ';') {
        const int count = text[length + 1] == '2' ? RGB_PARAMETERS : INDEX_PARAMETERS;
        for (int i = 0; i < count && text[length] == ';'; i++) {
            length += 1 + strcspn(text + length + 1, ";m");
        }
    }
    return length;
}

static bool read_colour(struct pen_state *pen, uint64_t code, const char *text, size_t length)
{
    const uint64_t group = code - code % GROUP_SIZE;
    const bool ink = group == SGR_INK || group == SGR_BRIGHT_INK;
    if ((!ink && group != SGR_PAPER && group != SGR_BRIGHT_PAPER) || length >= PEN_COLOUR_SIZE) {
        return false;
    }
    char *colour = ink ? pen->ink : pen->paper;
    memcpy(colour, text, length);
    colour[code % GROUP_SIZE == GROUP_DEFAULT ? 0 : length] = '\0';
    return true;
}

static bool read_parameter(struct pen_state *pen, uint64_t code, const char *text, size_t length)
{
    switch (code) {
    case SGR_RESET:
        *pen = (struct pen_state){0};
        return true;
    case SGR_BOLD:
    case SGR_DIM:
    case SGR_UNDERLINE:
    case SGR_REVERSE:
        pen->attributes |= 1U << code;
        return true;
    case SGR_USUAL_WEIGHT:
        pen->attributes &= ~(unsigned)WEIGHTS;
        return true;
    case SGR_NO_UNDERLINE:
        pen->attributes &= ~(1U << SGR_UNDERLINE);
        return true;
    case SGR_NO_REVERSE:
        pen->attributes &= ~(1U << SGR_REVERSE);
        return true;
    case SGR_USUAL_FONT:
        return true; /* any other font is a strange code */
    default:
        return read_colour(pen, code, text, length);
    }
}

/* `text` is what follows the bracket. With a strange code it changes nothing and returns false. */
static bool read_rendition(struct pen_state *pen, const char *text)
{
    struct pen_state changed = *pen;
    do {
        const char *digits = text;
        uint64_t code = SGR_RESET; /* which is what no digits mean */
        number_scan(&digits, &code);
        const size_t length = parameter_length(text, code);
        if (!read_parameter(&changed, code, text, length)) {
            return false;
        }
        text += length;
    } while (*text++ == ';');
    *pen = changed;
    return true;
}

/* Each of these takes what starts at `text`, and returns its length. */

static size_t pass_sequence(struct pen_filter *filter, const char *text, struct buffer *out)
{
    const char *parameters = text + strlen("\033[");
    const char *final = parameters + strspn(parameters, "0123456789;:");
    const size_t length = (size_t)(final - text) + (*final != '\0');
    if (*final == 'm' && read_rendition(&filter->wanted, parameters)) {
        return length;
    }
    const bool moves = strchr("ABCDGHd", *final) != NULL;
    const bool erases = strchr("JKX", *final) != NULL;
    /* A repeat has the pen of its character, and is dropped if anything stands between them. */
    const bool repeats = *final == 'b';
    if (!moves && !repeats) {
        take_up_pen(filter, erases, out);
    }
    filter->bypassed = *final == 'm';
    buffer_append(out, text, length);
    return length;
}

/* ESC ( and a letter, or one of the two shift characters. */
static size_t pass_character_set(struct pen_filter *filter, const char *text, struct buffer *out)
{
    const size_t length = text[0] == '\033' ? strnlen(text, strlen("\033(B")) : 1;
    const bool usual = text[length - 1] == 'B' || text[0] == '\017';
    if (!usual || !filter->usual_characters) {
        buffer_append(out, text, length);
    }
    filter->usual_characters = usual;
    return length;
}

/* Other escapes count as text. A line feed counts as a blank, because it may scroll some in. */
static size_t pass_text(struct pen_filter *filter, const char *text, struct buffer *out)
{
    const size_t length = 1 + strcspn(text + 1, "\033\016\017");
    const bool moves = strspn(text, "\b\r") >= length;
    const bool blank = strspn(text, "\b\r\n ") >= length;
    if (!moves) {
        take_up_pen(filter, blank, out);
    }
    buffer_append(out, text, length);
    return length;
}

void pen_filter_pass(struct pen_filter *filter, const struct buffer *input, struct buffer *out)
{
    const char *text = buffer_text(input);
    const char *end = text + input->length;
    while (text < end && !filter->bypassed) {
        const bool escape = text[0] == '\033';
        if (escape && text[1] == '[') {
            text += pass_sequence(filter, text, out);
        } else if ((escape && text[1] == '(') || text[0] == '\016' || text[0] == '\017') {
            text += pass_character_set(filter, text, out);
        } else {
            text += pass_text(filter, text, out);
        }
    }
    buffer_append(out, text, (size_t)(end - text));
}

void pen_filter_forget(struct pen_filter *filter)
{
    filter->known = false;
    filter->usual_characters = false;
}
