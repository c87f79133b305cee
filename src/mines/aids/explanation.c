#include "mines/aids/explanation.h"

#include <assert.h>
#include <stdarg.h>
#include <stdlib.h>

#include "base/memory.h"

void explanation_say(struct explanation *explanation, struct point focus, const char *format, ...)
{
    assert(explanation->count < SENTENCE_LIMIT);
    struct sentence *sentence = &explanation->sentences[explanation->count++];
    sentence->marks = NEW_ARRAY(uint8_t, (size_t)grid_area(explanation->size));
    sentence->focus = focus;

    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&sentence->text, format, arguments);
    va_end(arguments);
}

void explanation_mark(struct explanation *explanation, struct point cell, enum marker mark)
{
    struct sentence *last = &explanation->sentences[explanation->count - 1];
    last->marks[grid_cell(explanation->size, cell)] = (uint8_t)mark;
}

void explanation_free(struct explanation *explanation)
{
    for (int i = 0; i < explanation->count; i++) {
        buffer_free(&explanation->sentences[i].text);
        free(explanation->sentences[i].marks);
    }
    *explanation = (struct explanation){0};
}
