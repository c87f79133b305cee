#include "ui/canvas.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "ui/text.h"

enum {
    SHEET_LIMIT = 1000 /* sprites; with more, most are of sizes and themes long gone */
};

/* Each character of the first string is drawn in ASCII as the one below it. */
static const wchar_t decorations[] = L"─│┌┐└┘├┤┬┴┼←→↑↓◀▶▲▼‹›✓•·…×█▀▄░▒▁▏▕▔▌▐“”°";
static const char likenesses[] = "-|+++++++++<>^v<>^v<>x*..x#\"_:#_||-||\"\"o";
static_assert(COUNT_OF(decorations) == COUNT_OF(likenesses), "one likeness for each decoration");

static uint32_t ascii_likeness(uint32_t code)
{
    const wchar_t *found = wcschr(decorations, (wchar_t)code);
    return found != NULL ? (uint32_t)likenesses[found - decorations] : '?';
}

static struct cell *cell_at(const struct canvas *canvas, int x, int y)
{
    return &canvas->cells[(size_t)y * (size_t)canvas->size.width + (size_t)x];
}

static struct overlay *overlay_at(const struct canvas *canvas, int x, int y)
{
    return &canvas->overlays[cell_at(canvas, x, y) - canvas->cells];
}

void canvas_resize(struct canvas *canvas, struct size size)
{
    free(canvas->cells);
    free(canvas->overlays);
    canvas->size = size;
    canvas->overlays = NULL;
    canvas->cells = NEW_ARRAY(struct cell, (size_t)size.width * (size_t)size.height);
    canvas_clear(canvas, STYLE_TERMINAL);
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    free(canvas->overlays);
    sprite_sheet_clear(&canvas->sheet);
    *canvas = (struct canvas){0};
}

void canvas_clear(struct canvas *canvas, struct style style)
{
    const size_t count = (size_t)canvas->size.width * (size_t)canvas->size.height;
    for (size_t i = 0; i < count; i++) {
        canvas->cells[i] = (struct cell){' ', style};
    }
    canvas->clip = canvas_bounds(canvas);
    canvas_remove_cursor(canvas);
    canvas->link = NULL;
    if (canvas->sheet.count > SHEET_LIMIT) {
        sprite_sheet_clear(&canvas->sheet);
    }
}

struct rect canvas_bounds(const struct canvas *canvas)
{
    return (struct rect){0, 0, canvas->size.width, canvas->size.height};
}

const struct cell *canvas_cell(const struct canvas *canvas, int x, int y)
{
    assert(rect_contains(canvas_bounds(canvas), (struct point){x, y}));
    return cell_at(canvas, x, y);
}

static bool is_within_clip(const struct canvas *canvas, struct rect rect)
{
    const struct rect clip = canvas->clip;
    return rect.x >= clip.x && rect.x + rect.width <= clip.x + clip.width && rect.y >= clip.y &&
           rect.y + rect.height <= clip.y + clip.height;
}

struct rect canvas_clip(struct canvas *canvas, struct rect rect)
{
    const struct rect before = canvas->clip;
    canvas->clip = rect_intersect(before, rect);
    return before;
}

/* Blanks the outer half of a wide character that the columns [left, right) are about to cut. */
static inline void break_wide_neighbours(struct canvas *canvas, int left, int right, int y)
{
    if (left > 0 && cell_at(canvas, left, y)->code == CELL_CONTINUED) {
        cell_at(canvas, left - 1, y)->code = ' ';
    }
    if (right < canvas->size.width && cell_at(canvas, right, y)->code == CELL_CONTINUED) {
        cell_at(canvas, right, y)->code = ' ';
    }
}

/* Whether `code` is drawn as it is, in one column: ASCII, or else dots, lines and blocks. */
static bool is_plain(const struct canvas *canvas, uint32_t code)
{
    const bool drawing = code == L'·' || (code >= L'─' && code <= L'▟');
    return (code >= ' ' && code <= '~') || (drawing && !canvas->ascii);
}

/* Whether `code` lies among the letters and numerals that East Asian fonts have in full width. */
static bool may_be_ambiguous(uint32_t code)
{
    return (code >= L'ª' && code <= L'ё') || (code >= L'ⁿ' && code <= L'➓');
}

/* The character that is really drawn for `code`. */
static uint32_t shown_code(const struct canvas *canvas, uint32_t code)
{
    if (is_plain(canvas, code)) {
        return code;
    }
    if (!unicode_is_safe(code)) {
        return '?';
    }
    /* ASCII drawing is about frames and symbols: words keep their letters where they can. */
    const int width = wcwidth((wchar_t)code);
    const bool doubtful = canvas->wide_ambiguous && may_be_ambiguous(code);
    const bool symbol = width == 1 && (doubtful || !iswalnum((wint_t)code));
    return width < 0 || (canvas->ascii && symbol) ? ascii_likeness(code) : code;
}

int canvas_put(struct canvas *canvas, int x, int y, uint32_t code, struct style style)
{
    /* Most of a frame comes this way, so it is spared the measuring. */
    if (is_plain(canvas, code) && rect_contains(canvas->clip, (struct point){x, y})) {
        break_wide_neighbours(canvas, x, x + 1, y);
        *cell_at(canvas, x, y) = (struct cell){code, style};
        return 1;
    }
    const int width = character_width(code);
    const uint32_t shown = shown_code(canvas, code);
    const struct rect visible = rect_intersect((struct rect){x, y, width, 1}, canvas->clip);
    if (width == 1 || shown != code) {
        canvas_fill(canvas, visible, shown, style);
    } else {
        canvas_fill(canvas, visible, ' ', style);
        if (visible.width == 2 && visible.height == 1) {
            cell_at(canvas, x, y)->code = code;
            cell_at(canvas, x + 1, y)->code = CELL_CONTINUED;
        }
    }
    return width;
}

int canvas_bytes(struct canvas *canvas, int x, int y, const char *text, size_t length,
                 struct style style)
{
    const char *end = text + length;
    int width = 0;
    while (text < end && *text != '\0') {
        width += canvas_put(canvas, x + width, y, utf8_next(&text), style);
    }
    return width;
}

int canvas_text(struct canvas *canvas, int x, int y, const char *text, struct style style)
{
    return canvas_bytes(canvas, x, y, text, strlen(text), style);
}

static void draw_aligned(struct canvas *canvas, struct rect rect, enum alignment alignment,
                         const char *text, size_t length, struct style style)
{
    const int spare = rect.width - text_span_width(text, length);
    const int indents[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTRE] = spare / 2, [ALIGN_RIGHT] = spare};
    canvas_bytes(canvas, rect.x + indents[alignment], rect.y, text, length, style);
}

void canvas_label(struct canvas *canvas, struct rect rect, enum alignment alignment,
                  const char *text, struct style style)
{
    draw_aligned(canvas, rect, alignment, text, text_fit(text, rect.width), style);
}

int canvas_paragraph(struct canvas *canvas, struct rect rect, enum alignment alignment,
                     const char *text, struct style style)
{
    int row = 0;
    for (; *text != '\0' && row < rect.height; row++) {
        const char *line = text;
        const size_t length = text_wrap(&text, rect.width);
        draw_aligned(canvas, rect_row(rect, row), alignment, line, length, style);
    }
    return row;
}

void canvas_fill(struct canvas *canvas, struct rect rect, uint32_t code, struct style style)
{
    rect = rect_intersect(rect, canvas->clip);
    if (rect.width == 0) {
        return;
    }
    const bool narrow = is_plain(canvas, code) || character_width(code) == 1;
    const struct cell cell = {narrow ? shown_code(canvas, code) : ' ', style};
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        break_wide_neighbours(canvas, rect.x, rect.x + rect.width, y);
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            *cell_at(canvas, x, y) = cell;
        }
    }
}

bool canvas_stamp(struct canvas *canvas, struct rect *original, struct rect rect)
{
    if (!is_within_clip(canvas, rect)) {
        return false;
    }
    if (original->width == 0) {
        *original = rect;
        return false;
    }
    assert(original->width == rect.width && original->height == rect.height);
    for (int row = 0; row < rect.height; row++) {
        break_wide_neighbours(canvas, rect.x, rect.x + rect.width, rect.y + row);
        memcpy(cell_at(canvas, rect.x, rect.y + row),
               cell_at(canvas, original->x, original->y + row),
               (size_t)rect.width * sizeof(struct cell));
        if (canvas->overlays != NULL) {
            memcpy(overlay_at(canvas, rect.x, rect.y + row),
                   overlay_at(canvas, original->x, original->y + row),
                   (size_t)rect.width * sizeof(struct overlay));
        }
    }
    return true;
}

static void lay_sprite(struct canvas *canvas, struct rect rect, struct sprite sprite)
{
    assert(rect.width <= UINT8_MAX && rect.height <= UINT8_MAX);
    sprite.cells = (struct size){rect.width, rect.height};
    const int number = sprite_sheet_number(&canvas->sheet, &sprite);
    for (int row = 0; row < rect.height; row++) {
        for (int column = 0; column < rect.width; column++) {
            cell_at(canvas, rect.x + column, rect.y + row)->style.attributes |= STYLE_OVERLAID;
            *overlay_at(canvas, rect.x + column, rect.y + row) =
                (struct overlay){(uint16_t)number, (uint8_t)column, (uint8_t)row};
        }
    }
}

void canvas_sprite(struct canvas *canvas, struct rect rect, struct sprite sprite)
{
    if (canvas->pictures == PICTURES_OFF || !is_within_clip(canvas, rect)) {
        return;
    }
    if (canvas->overlays == NULL) {
        canvas->overlays =
            NEW_ARRAY(struct overlay, (size_t)canvas->size.width * (size_t)canvas->size.height);
    }
    sprite.whole = (struct size){rect.width, rect.height};
    lay_sprite(canvas, rect, sprite);
}

struct overlay canvas_overlay(const struct canvas *canvas, int x, int y)
{
    const bool overlaid = rect_contains(canvas_bounds(canvas), (struct point){x, y}) &&
                          (cell_at(canvas, x, y)->style.attributes & STYLE_OVERLAID);
    return overlaid ? *overlay_at(canvas, x, y) : (struct overlay){.sprite = NO_SPRITE};
}

/* Whether the cell so far from `at` shows the same picture as `at`, in its place. */
static bool continues(const struct canvas *canvas, struct point at, int columns, int rows)
{
    const struct overlay here = *overlay_at(canvas, at.x, at.y);
    const struct overlay there = canvas_overlay(canvas, at.x + columns, at.y + rows);
    return there.sprite == here.sprite && there.column == here.column + columns &&
           there.row == here.row + rows;
}

/* The widest rectangle of one picture that has its top left corner at `at`. */
static struct size measure_unbroken(const struct canvas *canvas, struct point at)
{
    struct size size = {1, 1};
    while (continues(canvas, at, size.width, 0)) {
        size.width++;
    }
    for (;; size.height++) {
        for (int column = 0; column < size.width; column++) {
            if (!continues(canvas, at, column, size.height)) {
                return size;
            }
        }
    }
}

int canvas_sprite_at(const struct canvas *canvas, struct point at)
{
    const struct overlay first = canvas_overlay(canvas, at.x, at.y);
    const bool whole = first.sprite != NO_SPRITE && first.column == 0 && first.row == 0 &&
                       size_equal(measure_unbroken(canvas, at),
                                  sprite_sheet_get(&canvas->sheet, first.sprite)->cells);
    return whole ? first.sprite : NO_SPRITE;
}

void canvas_mend_sprites(struct canvas *canvas)
{
    for (int i = 0; canvas->overlays != NULL && i < canvas->size.width * canvas->size.height; i++) {
        const struct point at = {i % canvas->size.width, i / canvas->size.width};
        const struct overlay overlay = canvas_overlay(canvas, at.x, at.y);
        /* All that lies to the left and above is whole by now. */
        if (overlay.sprite != NO_SPRITE && !continues(canvas, at, -1, 0) &&
            !continues(canvas, at, 0, -1) && canvas_sprite_at(canvas, at) == NO_SPRITE) {
            const struct size size = measure_unbroken(canvas, at);
            struct sprite scrap = *sprite_sheet_get(&canvas->sheet, overlay.sprite);
            scrap.offset.x += overlay.column;
            scrap.offset.y += overlay.row;
            lay_sprite(canvas, (struct rect){at.x, at.y, size.width, size.height}, scrap);
        }
    }
}

void canvas_frame(struct canvas *canvas, struct rect rect, struct style style)
{
    const int right = rect.x + rect.width - 1;
    const int bottom = rect.y + rect.height - 1;
    canvas_fill(canvas, rect_row(rect, 0), L'─', style);
    canvas_fill(canvas, rect_row(rect, rect.height - 1), L'─', style);
    canvas_fill(canvas, (struct rect){rect.x, rect.y, 1, rect.height}, L'│', style);
    canvas_fill(canvas, (struct rect){right, rect.y, 1, rect.height}, L'│', style);
    canvas_put(canvas, rect.x, rect.y, L'┌', style);
    canvas_put(canvas, right, rect.y, L'┐', style);
    canvas_put(canvas, rect.x, bottom, L'└', style);
    canvas_put(canvas, right, bottom, L'┘', style);
}

void canvas_restyle(struct canvas *canvas, int x, int y, struct style style)
{
    if (rect_contains(canvas->clip, (struct point){x, y})) {
        style.attributes &= ~(unsigned)STYLE_OVERLAID;
        cell_at(canvas, x, y)->style = style;
    }
}

void canvas_place_cursor(struct canvas *canvas, struct point at)
{
    canvas->cursor_placed = rect_contains(canvas->clip, at);
    canvas->cursor_visible = false;
    canvas->cursor = at;
}

void canvas_remove_cursor(struct canvas *canvas)
{
    canvas->cursor_placed = false;
    canvas->cursor_visible = false;
}

void canvas_show_cursor(struct canvas *canvas, struct point at)
{
    canvas_place_cursor(canvas, at);
    canvas->cursor_visible = canvas->cursor_placed;
}
