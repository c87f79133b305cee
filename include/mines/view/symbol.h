/*
 * The glyphs that can be drawn larger than a character, in blocks or as pictures. They are known by
 * their text, so a glyph of the player's own choice stays the character that it is.
 */
#ifndef MINES_VIEW_SYMBOL_H
#define MINES_VIEW_SYMBOL_H

#include "session/scene.h"
#include "ui/look.h"

/* The digits from 1 to 8 are their own numbers. */
enum symbol {
    SYMBOL_BLANK = 0,
    SYMBOL_FLAG = 9,
    SYMBOL_QUESTION,
    SYMBOL_MINE,
    SYMBOL_EXPLODED,
    SYMBOL_WRONG_FLAG,
    SYMBOL_SAFE,
    SYMBOL_MINED,
    SYMBOL_GUESS,
    SYMBOL_NEEDLESS_GUESS,
    SYMBOL_CLUE,
    SYMBOL_STAR,
    SYMBOL_GROUP_A,
    SYMBOL_GROUP_B,

    SYMBOL_CALM,
    SYMBOL_TENSE,
    SYMBOL_DEAD,
    SYMBOL_VICTORIOUS,
    SYMBOL_OTHER,
};

enum symbol symbol_of(const struct glyph *glyph);
/* `glyph`, or the emoji or full-width digit that the settings put in its place. */
const char *symbol_text(const struct scene *scene, const struct glyph *glyph);

#endif
