/* The colours and glyphs in force: a theme, fitted to what the terminal can show. */
#ifndef UI_LOOK_H
#define UI_LOOK_H

#include <stdbool.h>

#include "ui/style.h"

enum depth {
    DEPTH_NONE,  /* colours are ignored: only glyphs and attributes tell things apart */
    DEPTH_BASIC, /* eight colours: shades of one hue fall together */
    DEPTH_RICH,  /* 256 colours or more */
};

enum pictures {
    PICTURES_OFF,
    PICTURES_KITTY,
    PICTURES_SIXEL,
    PICTURES_AUTO, /* only as a setting: the best that the terminal has */
};

/* What a colour is for. A game numbers its own roles from ROLE_GAME. */
enum role {
    ROLE_BACKGROUND, /* around the board */
    ROLE_TINTED,     /* takes the background's place while the Colour option is on */
    ROLE_TEXT,       /* on the background */
    ROLE_BAR,        /* the top and bottom rows */
    ROLE_BAR_TEXT,
    ROLE_PANEL, /* menus and dialogs */
    ROLE_PANEL_TEXT,
    ROLE_FAINT,  /* less important text on a bar or panel */
    ROLE_ACCENT, /* keys and headings on a bar or panel */
    ROLE_ALERT,  /* errors on a bar or panel */
    ROLE_FIELD,  /* input fields and buttons */
    ROLE_SELECTION,
    ROLE_SELECTION_TEXT,
    ROLE_GAME,
};

enum {
    ROLE_LIMIT = 56,
    GLYPH_LIMIT = 32,
    GLYPH_SIZE = 16
};

/* A small picture made of characters, such as a flag or a block. */
struct glyph {
    char text[GLYPH_SIZE];
};

struct look {
    enum depth depth;
    bool ascii; /* the glyphs are the ASCII set; avoid block elements and other symbols too */
    bool low_bandwidth; /* for a slow link: no animation or decoration; implies ASCII and few
                           colours */
    bool true_colour;   /* colours are shown exactly, and not as the nearest of 256 */
    bool animated;      /* effects are wanted */
    enum pictures pictures;
    colour colours[ROLE_LIMIT];
    struct glyph glyphs[GLYPH_LIMIT]; /* numbered by the game */
};

struct style look_style(const struct look *look, int ink, int paper);
/* The same, with the ink changed if it could not be read on that paper. */
struct style look_text(const struct look *look, int ink, int paper);
/* The selected item of a menu or list; it stands out with no colours too. */
struct style look_selection(const struct look *look);
/* Text on the top or bottom row. */
struct style look_bar(const struct look *look, int ink);

#endif
