/*
 * Random input, as the bytes that a terminal would send. It favours what the app has a use for, so
 * that it gets deep into games and dialogs. It never types a slash or a tilde, so no path that it
 * enters leads far from the present folder.
 */
#ifndef SUPPORT_MONKEY_H
#define SUPPORT_MONKEY_H
#include "base/buffer.h"
#include "base/random.h"
#include "ui/keymap.h"

struct monkey {
    struct random random;
    const struct keymap *keymap;
    struct size screen;
    struct point pointer;
    bool kitty;          /* it reports keys by the kitty protocol, with releases */
    struct key held;     /* the key to release next; its code is CODE_NONE if there is none */
    struct buffer bytes; /* what it has done, until the caller empties it */
};

/* True once in `times`. */
bool monkey_chance(struct monkey *monkey, int times);

/* Each of these adds one input to `bytes`. */

void monkey_press(struct monkey *monkey, struct key key);
/* A key that is bound to one of `count` actions, counted from `first`. */
void monkey_act(struct monkey *monkey, int first, int count);
/* A key that moves through menus and dialogs. */
void monkey_navigate(struct monkey *monkey);
void monkey_type(struct monkey *monkey);
void monkey_use_mouse(struct monkey *monkey);
/* A paste, a change of focus or of the keyboard protocol, or a broken sequence. */
void monkey_surprise(struct monkey *monkey);

#endif
