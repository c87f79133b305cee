/* What a terminal can show, going by its terminfo entry, the environment and its own answers. */
#ifndef TERM_CAPABILITIES_H
#define TERM_CAPABILITIES_H

#include <stdbool.h>

#include "base/buffer.h"
#include "term/painter.h"
#include "term/questions.h"
#include "ui/display.h"

struct capabilities {
    const struct painter *painter;
    bool utf8;
    bool remote;
    enum barrier barrier;
    unsigned asked; /* the questions that need no asking again */
    struct answers answers;
};

struct capabilities capabilities_read(const struct painter *painter, bool utf8, bool remote);
/* Appends those of a set of questions that are new, useful and safe here. True if there are any. */
bool capabilities_ask(struct capabilities *capabilities, unsigned questions, struct buffer *out);
/* The window or its font has changed, so what was said about pixels must be asked again. */
void capabilities_note_resize(struct capabilities *capabilities);
/* It asks the kernel for the size now. */
struct display capabilities_display(const struct capabilities *capabilities);

#endif
