#include "mines/view/symbol.h"

#include <string.h>

#include "mines/spec.h"

/* The wide form takes two columns, and needs a font that not everybody has. */
static const struct {
    const char *text;
    const char *wide;
} symbols[SYMBOL_OTHER] = {
    [SYMBOL_BLANK] = {"", NULL},
    {"1", "１"},
    {"2", "２"},
    {"3", "３"},
    {"4", "４"},
    {"5", "５"},
    {"6", "６"},
    {"7", "７"},
    {"8", "８"},
    [SYMBOL_FLAG] = {"⚑", "🚩"},
    [SYMBOL_QUESTION] = {"?", "❓"},
    [SYMBOL_MINE] = {"●", "💣"},
    [SYMBOL_EXPLODED] = {"✱", "💥"},
    [SYMBOL_WRONG_FLAG] = {"✗", "❌"},
    [SYMBOL_SAFE] = {"✓", NULL},
    [SYMBOL_MINED] = {"!", NULL},
    [SYMBOL_GUESS] = {"~", NULL},
    [SYMBOL_NEEDLESS_GUESS] = {"^", NULL},
    [SYMBOL_CLUE] = {"•", NULL},
    [SYMBOL_STAR] = {"★", "✨"},
    [SYMBOL_GROUP_A] = {"A", NULL},
    [SYMBOL_GROUP_B] = {"B", NULL},

    [SYMBOL_CALM] = {":)", "🙂"},
    [SYMBOL_TENSE] = {":o", "😮"},
    [SYMBOL_DEAD] = {"X(", "😵"},
    [SYMBOL_VICTORIOUS] = {"B)", "😎"},
};

enum symbol symbol_of(const struct glyph *glyph)
{
    int symbol = SYMBOL_BLANK;
    while (symbol < SYMBOL_OTHER && strcmp(symbols[symbol].text, glyph->text) != 0) {
        symbol++;
    }
    return (enum symbol)symbol;
}

const char *symbol_text(const struct scene *scene, const struct glyph *glyph)
{
    const int wanted = scene->look->ascii ? 0 : config_number(scene->config, SETTING_SYMBOLS);
    const enum symbol symbol = symbol_of(glyph);
    const int kind = symbol < SYMBOL_FLAG ? SYMBOLS_WIDE_DIGITS : SYMBOLS_EMOJI;
    const bool wide =
        (wanted & kind) != 0 && symbol != SYMBOL_OTHER && symbols[symbol].wide != NULL;
    return wide ? symbols[symbol].wide : glyph->text;
}
