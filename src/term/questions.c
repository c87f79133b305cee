#include "term/questions.h"

/* Draws a line, asks where the cursor is, and erases. On the first row the answer would read as F3.
 */
static const char ask_ambiguous_width[] = "\033[2H─\033[6n\r\033[K";
static const struct point after_narrow = {1, 1};
static const struct point after_wide = {2, 1};

void questions_ask(struct buffer *out)
{
    buffer_add(out, ask_ambiguous_width);
}

bool questions_observe(struct answers *answers, const struct event *event)
{
    const struct point other = answers->wide_ambiguous ? after_narrow : after_wide;
    const bool changed = event->kind == EVENT_CURSOR_REPLY && point_equal(event->cursor, other);
    if (changed) {
        answers->wide_ambiguous = !answers->wide_ambiguous;
    }
    return changed;
}
