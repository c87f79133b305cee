#include "store/problems.h"

#include <assert.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"

static void add(struct problems *problems, int number, const char *line)
{
    if (number <= PROBLEMS_SHOWN) {
        char *clean = string_copy(line);
        utf8_clean(clean, strlen(line) + 1, line);
        buffer_printf(&problems->text, "%s\n", clean);
        free(clean);
    } else if (number == PROBLEMS_SHOWN + 1) {
        buffer_printf(&problems->text, "%s\n", _("There are more problems than are shown."));
    }
}

void problems_add_error(struct problems *problems, const char *line)
{
    add(problems, ++problems->errors, line);
}

void problems_add_warning(struct problems *problems, const char *line)
{
    add(problems, ++problems->warnings, line);
}

enum {
    COMPARED_LENGTH = 32, /* longer names are compared by their starts */
    LETTERS_PER_SLIP = 3,
};

void names_add(struct names *names, const char *name)
{
    assert(names->count < NAMES_LIMIT);
    names->items[names->count++] = name;
}

int names_find(const struct names *names, const char *name)
{
    for (int i = 0; i < names->count; i++) {
        if (strcasecmp(names->items[i], name) == 0) {
            return i;
        }
    }
    return -1;
}

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* The fewest letters added, dropped, changed or swapped that turn `a` into `b`. */
static int count_slips(const char *a, const char *b)
{
    const int rows = (int)strnlen(a, COMPARED_LENGTH);
    const int columns = (int)strnlen(b, COMPARED_LENGTH);
    int slips[COMPARED_LENGTH + 1][COMPARED_LENGTH + 1] = {{0}};
    for (int i = 0; i <= COMPARED_LENGTH; i++) {
        slips[i][0] = i;
        slips[0][i] = i;
    }
    for (int i = 1; i <= rows; i++) {
        for (int j = 1; j <= columns; j++) {
            const int changed = slips[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]);
            slips[i][j] = min_int(changed, min_int(slips[i - 1][j], slips[i][j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1])) {
                slips[i][j] = min_int(slips[i][j], slips[i - 2][j - 2] + 1);
            }
        }
    }
    return slips[rows][columns];
}

const char *names_nearest(const struct names *names, const char *misspelt)
{
    const char *nearest = NULL;
    int allowed = 1 + (int)strnlen(misspelt, COMPARED_LENGTH) / LETTERS_PER_SLIP;
    for (int i = 0; i < names->count; i++) {
        const int slips = count_slips(names->items[i], misspelt);
        if (slips <= allowed) {
            nearest = names->items[i];
            allowed = slips - 1;
        }
    }
    return nearest;
}

void names_write(const struct names *names, struct buffer *out)
{
    for (int i = 0; i < names->count; i++) {
        buffer_printf(out, "%s%s", i > 0 ? ", " : "", names->items[i]);
    }
}
