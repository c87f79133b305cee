/* The names that cmines adds to the config file, and the numbers that the code knows them by. */
#ifndef MINES_SPEC_H
#define MINES_SPEC_H

#include "store/spec.h"
#include "ui/look.h"

enum {
    LEVEL_LEAST_SIDE = 2
};

enum level_parameter {
    LEVEL_WIDTH,
    LEVEL_HEIGHT,
    LEVEL_MINES,
};

enum mines_setting {
    SETTING_QUESTION_MARKS = SETTING_GAME,
    SETTING_FIRST_CLICK, /* DEALING_SAFE or DEALING_OPENING */
    SETTING_NO_GUESS,
    SETTING_SYMBOLS,    /* a set of enum wide_symbols */
    SETTING_LEFT_FLAGS, /* from here to SETTING_SIDE_PANEL are the switches */
    SETTING_LEFT_CHORDS,
    SETTING_FLAGS,
    SETTING_AUTO_FLAG,
    SETTING_LOSS_MARKS,
    SETTING_SIDE_PANEL,
    SETTING_WELCOME, /* a fresh field says how to play; the first win turns it off */
    SETTING_LESSONS_DONE,
    SETTING_MISTAKES_MENDED,
};

enum wide_symbols {
    SYMBOLS_EMOJI = 1 << 0,
    SYMBOLS_WIDE_DIGITS = 1 << 1
};

enum mines_action {
    ACTION_CURSOR_LEFT = ACTION_GAME,
    ACTION_CURSOR_RIGHT,
    ACTION_CURSOR_UP,
    ACTION_CURSOR_DOWN,
    ACTION_OPEN,
    ACTION_FLAG,
    ACTION_NEXT_COVERED,
    ACTION_PREVIOUS_COVERED,
    ACTION_LEFT_EDGE,
    ACTION_RIGHT_EDGE,
    ACTION_TOP_EDGE,
    ACTION_BOTTOM_EDGE,
    ACTION_HINT, /* those before this one act at the cursor */
    ACTION_ODDS,
    ACTION_DEMO,
    ACTION_UNDO,
    ACTION_RETRY,
    ACTION_CUSTOM,
    ACTION_MINE_MAP,
    ACTION_RESULT,
    ACTION_REVIEW,
    ACTION_LEARN,
    ACTION_MISTAKES,
    ACTION_SWITCHES,
    ACTION_PASTE,
    ACTION_EXPORT,
    ACTION_RACE,
    ACTION_BEGINNER, /* these three are in the order of the shipped levels */
    ACTION_INTERMEDIATE,
    ACTION_EXPERT,
};

enum mines_role {
    ROLE_FRAME = ROLE_GAME,
    ROLE_LIGHT,
    ROLE_SHADOW,
    ROLE_COVERED,
    ROLE_OPEN,
    ROLE_CURSOR,
    ROLE_FLAG,
    ROLE_MINE,
    ROLE_EXPLODED,
    ROLE_COUNTER,
    ROLE_COUNTER_TEXT,
    ROLE_FACE,
    ROLE_FACE_TEXT,
    ROLE_SAFE,
    ROLE_RISKY,
    ROLE_MINED,
    ROLE_CLUE,
    ROLE_NUMBER_1, /* and so on up to 8 */
};

enum mines_glyph {
    GLYPH_COVERED,
    GLYPH_FLAG,
    GLYPH_QUESTION,
    GLYPH_MINE,
    GLYPH_EXPLODED,
    GLYPH_WRONG_FLAG,
    GLYPH_SAFE,
    GLYPH_MINED,
    GLYPH_CLUE,
    GLYPH_FACE_CALM,
    GLYPH_FACE_TENSE,
    GLYPH_FACE_DEAD,
    GLYPH_FACE_VICTORIOUS,
    GLYPH_GUESS,
    GLYPH_STAR,
    GLYPH_GROUP_A,
    GLYPH_GROUP_B,
};

extern const struct parameter level_parameters[LEVEL_MINES + 1];
extern const struct spec mines_spec;

#endif
