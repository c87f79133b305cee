#include "support/counter_text.h"

#include <string.h>

#include "ui/counter.h"

/* Whether the same cells stand in `large` and, from `at` on, in `screen`. */
static bool matches_at(const struct canvas *screen, const struct canvas *large, struct point at)
{
    for (int y = 0; y < large->size.height; y++) {
        for (int x = 0; x < large->size.width; x++) {
            if (canvas_cell(screen, at.x + x, at.y + y)->code != canvas_cell(large, x, y)->code) {
                return false;
            }
        }
    }
    return true;
}

static struct canvas canvas_of(const char *text)
{
    enum {
        COLUMNS = 300,
        ROWS = 100
    };
    struct canvas canvas = {0};
    canvas_resize(&canvas, (struct size){COLUMNS, ROWS});
    for (int y = 0; *text != '\0'; y++) {
        const size_t length = strcspn(text, "\n");
        canvas_bytes(&canvas, 0, y, text, length, STYLE_TERMINAL);
        text += length + (text[length] == '\n');
    }
    return canvas;
}

bool counter_text_shows(const char *screen, const char *number)
{
    bool found = strstr(screen, number) != NULL;
    if (found || number[strspn(number, "0123456789")] != '\0') {
        return found;
    }
    struct canvas whole = canvas_of(screen);
    struct canvas large = {0};
    canvas_resize(&large, (struct size){counter_width(number), COUNTER_ROWS});
    counter_draw(&large, (struct point){0, 0}, number, STYLE_TERMINAL);
    for (int y = 0; y <= whole.size.height - COUNTER_ROWS; y++) {
        for (int x = 0; x <= whole.size.width - large.size.width; x++) {
            found = found || matches_at(&whole, &large, (struct point){x, y});
        }
    }
    canvas_free(&large);
    canvas_free(&whole);
    return found;
}
