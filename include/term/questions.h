/*
 * What we ask a terminal about itself on taking it over. No frame waits for the answers, and a
 * terminal may give none. A new question is a line in each of the two functions.
 */
#ifndef TERM_QUESTIONS_H
#define TERM_QUESTIONS_H

#include <stdbool.h>

#include "base/buffer.h"
#include "ui/event.h"

/* A zeroed struct is what is assumed until the terminal says otherwise. */
struct answers {
    bool wide_ambiguous; /* as in struct display */
};

/*
 * Appends the questions, in UTF-8. They may leave marks, so a whole frame must follow. So must
 * link_ask, whose reply shows that no answer is still on its way.
 */
void questions_ask(struct buffer *out);
/* Takes note of an event. True if it changed the answers. */
bool questions_observe(struct answers *answers, const struct event *event);

#endif
