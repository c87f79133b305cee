#include "store/problems.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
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
