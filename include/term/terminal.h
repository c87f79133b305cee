/* The user's terminal: its modes, its input and its output. Nothing here blocks during play. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include <stdbool.h>
#include <termios.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/millis.h"
#include "term/capabilities.h"
#include "term/keyboard.h"
#include "term/link.h"
#include "ui/canvas.h"
#include "ui/decoder.h"
#include "ui/event.h"

enum {
    TITLE_SIZE = 128
};

struct terminal {
    int output; /* non-blocking */
    struct termios original_modes;
    struct painter *painter;
    struct decoder decoder;
    struct keyboard keyboard;
    struct capabilities capabilities;
    struct link link;
    struct buffer unsent;
    char title[TITLE_SIZE];
    bool hovers; /* set before terminal_enter: it is to report every move of the mouse */
    bool entered;
    bool closed; /* it has hung up */
};

/* Checks that there is a usable terminal, and changes nothing on it yet. */
bool terminal_open(struct terminal *terminal, bool utf8, struct error *error);
void terminal_close(struct terminal *terminal);

/*
 * The one pair that sets and resets every mode. Entering again repaints and sets them anew. It asks
 * `questions` as terminal_ask does.
 */
void terminal_enter(struct terminal *terminal, unsigned questions);
/* It first reads any reply that is still owed, which would otherwise reach the shell. */
void terminal_leave(struct terminal *terminal);

/* Asks those of a set of questions that are new, and safe to put to this terminal. */
void terminal_ask(struct terminal *terminal, unsigned questions);

/* Reads what has arrived on standard input, when poll says that there is some. */
void terminal_read(struct terminal *terminal, millis now);
bool terminal_next_event(struct terminal *terminal, millis now, struct event *event);
/* As link_check: true at the moment that the terminal is found to have stalled. */
bool terminal_check_link(struct terminal *terminal, bool wanted, millis now);
/* When either of those two may have news without another read, or NEVER. */
millis terminal_deadline(const struct terminal *terminal);

/* Whether the last frame is still on its way. Draw no other until it has gone. */
bool terminal_is_busy(const struct terminal *terminal);
void terminal_draw(struct terminal *terminal, const struct canvas *canvas);
/* Makes the next frame a whole one. */
void terminal_repaint(struct terminal *terminal);
void terminal_set_title(struct terminal *terminal, const char *title);
/* Offers text to the clipboard by OSC 52. Nothing tells whether the terminal took it. */
void terminal_copy(struct terminal *terminal, const char *text);
void terminal_ring(struct terminal *terminal);
/* Writes as much as the terminal will take now. */
void terminal_flush(struct terminal *terminal);

#endif
