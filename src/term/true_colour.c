#include "term/true_colour.h"

#include <limits.h>
#include <stdint.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"

enum {
    FIRST_SLOT = 16, /* lower numbers are selected by other sequences */
    SLOT_COUNT = PALETTE_INDEXED - FIRST_SLOT
};

/* Just past "ESC [ 38;5;" or the like at `text`; NULL if that is not there. */
static const char *skip_selector(const char *text)
{
    static const char *const selectors[] = {"\033[38;5;", "\033[48;5;", "\033[38:5:", "\033[48:5:"};
    for (size_t i = 0; i < COUNT_OF(selectors); i++) {
        if (strncmp(text, selectors[i], strlen(selectors[i])) == 0) {
            return text + strlen(selectors[i]);
        }
    }
    return NULL;
}

bool true_colours_understand(const char *sequence)
{
    return sequence != NULL && skip_selector(sequence) != NULL;
}

/* The taken slot that is nearest to `value`, or 0 if none is taken. */
static int nearest_slot(const struct true_colours *colours, colour value)
{
    int best = 0;
    int least = INT_MAX;
    for (int slot = FIRST_SLOT; slot < PALETTE_INDEXED; slot++) {
        const int distance = colour_distance(colours->values[slot], value);
        if (colours->taken[slot] && distance < least) {
            best = slot;
            least = distance;
        }
    }
    return best;
}

/* 0 if it has none. */
static int find_slot(const struct true_colours *colours, colour value)
{
    for (int slot = FIRST_SLOT; slot < PALETTE_INDEXED; slot++) {
        if (colours->values[slot] == value && colours->taken[slot]) {
            return slot;
        }
    }
    return 0;
}

int true_colours_slot(struct true_colours *colours, colour value)
{
    if (value == COLOUR_DEFAULT) {
        return PALETTE_DEFAULT;
    }
    int slot = find_slot(colours, value);
    if (slot != 0) {
        return slot;
    }
    if (colours->count == SLOT_COUNT) {
        return nearest_slot(colours, value);
    }
    for (slot = FIRST_SLOT; colours->taken[slot];) {
        slot++;
    }
    colours->values[slot] = value;
    colours->taken[slot] = true;
    colours->count++;
    return slot;
}

void true_colours_tidy(struct true_colours *colours, const struct canvas *shown)
{
    if (colours->count <= SLOT_COUNT / 2) {
        return;
    }
    bool needed[PALETTE_INDEXED] = {false};
    for (int i = 0; i < shown->size.width * shown->size.height; i++) {
        const struct style style = shown->cells[i].style;
        if (i == 0 || !style_equal(style, shown->cells[i - 1].style)) {
            needed[max_int(true_colours_slot(colours, style.ink), 0)] = true;
            needed[max_int(true_colours_slot(colours, style.paper), 0)] = true;
        }
    }
    for (int slot = FIRST_SLOT; slot < PALETTE_INDEXED; slot++) {
        if (colours->taken[slot] && !needed[slot]) {
            colours->taken[slot] = false;
            colours->count--;
        }
    }
}

/* A colour that the palette has exactly is selected from there, in fewer bytes. */
static void write_colour(colour value, struct buffer *out)
{
    const struct rgb rgb = colour_split(value);
    const int entry = palette_exact_entry(value);
    if (entry != PALETTE_DEFAULT) {
        buffer_printf(out, ";5;%d", entry);
    } else {
        buffer_printf(out, ";2;%d;%d;%d", rgb.red, rgb.green, rgb.blue);
    }
}

void true_colours_restore(const struct true_colours *colours, struct buffer *text)
{
    struct buffer restored = {0};
    const char *next = buffer_text(text);
    while (next < buffer_text(text) + text->length) {
        const char *number = *next == '\033' ? skip_selector(next) : NULL;
        uint64_t slot = 0;
        if (number != NULL && number_scan(&number, &slot) && slot < PALETTE_INDEXED) {
            buffer_append(&restored, next, strlen("\033[38"));
            write_colour(colours->values[slot], &restored);
            next = number;
        } else {
            buffer_add_char(&restored, *next++);
        }
    }
    buffer_free(text);
    *text = restored;
}
