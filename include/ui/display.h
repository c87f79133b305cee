/* What a terminal can show. */
#ifndef UI_DISPLAY_H
#define UI_DISPLAY_H

#include <stdbool.h>

#include "base/geometry.h"
#include "base/language.h"
#include "ui/look.h"

/* What is known to stand between the keyboard and us, and to pass on no key releases. */
enum barrier {
    BARRIER_NONE,
    BARRIER_TMUX,
    BARRIER_SCREEN,
    BARRIER_CONSOLE
};

struct display {
    struct size size;
    enum depth depth;
    bool ascii;             /* it does not take UTF-8 */
    bool few_glyphs;        /* it takes UTF-8, but its font has little beyond lines and arrows */
    bool wide_ambiguous;    /* it gives two columns to lines and the like, where we count one */
    enum language language; /* the one to use unless the player picks another */
    enum barrier barrier;
};

#endif
