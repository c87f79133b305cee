#include "mines/formats/position_row.h"

#include <ctype.h>
#include <limits.h>

#include "base/number.h"
#include "base/utf8.h"

#define COVERED L"?HUX#■▓▒░█◼🟦🟩🟪🟫🟨🟧🟥🔲🔳❓❔"
#define FLAGS L"FMP*!@⚑⚐🚩🏴🏳⛳💣💥❌"
#define PLAIN L".-_·□◻⬜⬛"
#define SPACES L" \u00A0"
#define DIVIDERS L"\t\u3000,;|[]\"'>"
/* What makes a digit into a keycap, or a symbol into an emoji. */
#define EMOJI_MARKS L"\uFE0E\uFE0F\u20E3\u200B"

enum {
    /* A gap that is wider than another by this has room for a cell. Less is only alignment. */
    CELL_ROOM = 2
};

static bool is_in(const wchar_t *set, wchar_t symbol)
{
    return wcschr(set, symbol) != NULL;
}

enum symbol_kind symbol_kind(wchar_t symbol)
{
    if (symbol >= L'0' && symbol <= L'0' + NEIGHBOUR_LIMIT) {
        return SYMBOL_NUMBER;
    }
    if (is_in(PLAIN, symbol)) {
        return SYMBOL_PLAIN;
    }
    if (is_in(COVERED, symbol)) {
        return SYMBOL_COVERED;
    }
    return is_in(FLAGS, symbol) ? SYMBOL_FLAG : SYMBOL_UNKNOWN;
}

/* Full-width forms become ASCII, and letters upper case. 0 at the end. */
static wchar_t next_symbol(const char **text)
{
    wchar_t symbol = (wchar_t)utf8_next(text);
    if (symbol >= L'！' && symbol <= L'～') {
        symbol -= L'！' - L'!';
    }
    return symbol < ASCII_LIMIT ? (wchar_t)toupper((int)symbol) : symbol;
}

static void add_cell(struct position_row *row, wchar_t symbol)
{
    if (symbol_kind(symbol) == SYMBOL_UNKNOWN && row->unknown++ == 0) {
        row->first_unknown = row->count;
    }
    if (row->count < GRID_SIDE_LIMIT) {
        row->cells[row->count] = symbol;
    }
    row->count++;
}

void position_row_read(struct position_row *row, const char *line)
{
    *row = (struct position_row){0};
    int narrowest = INT_MAX;
    int widest = 0;
    int gap = 0;
    for (wchar_t symbol; (symbol = next_symbol(&line)) != 0;) {
        if (is_in(SPACES, symbol)) {
            gap++;
        } else if (is_in(DIVIDERS, symbol)) {
            gap += CELL_ROOM;
        } else if (!is_in(EMOJI_MARKS, symbol)) {
            if (row->count > 0) {
                narrowest = min_int(narrowest, gap);
                widest = max_int(widest, gap);
            }
            add_cell(row, symbol);
            gap = 0;
        }
    }
    row->uneven = widest > 0 && (narrowest == 0 || widest - narrowest >= CELL_ROOM);
}
