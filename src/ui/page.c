#include "ui/page.h"

#include <assert.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "base/number.h"
#include "ui/text.h"

enum {
    COLUMN_GAP = 2
};

struct table_cell {
    const char *text;
    size_t length;
    int width;
    bool right;
};

static bool is_table_row(enum line_kind kind)
{
    return kind >= LINE_COLUMNS;
}

static void add_line(struct page *page, enum line_kind kind, const char *text, size_t length)
{
    struct buffer copy = {0};
    buffer_append(&copy, text, length);
    RESERVE(struct line, page->lines, page->capacity, page->count + 1);
    page->lines[page->count++] =
        (struct line){.kind = kind, .text = buffer_take(&copy), .id = NO_ROW};
}

void page_add(struct page *page, enum line_kind kind, const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    const char *rest = buffer_text(&text);
    if (is_table_row(kind)) {
        add_line(page, kind, rest, text.length);
    }
    while (!is_table_row(kind) && *rest != '\0') {
        const char *line = rest;
        const size_t length = text_wrap(&rest, page->wrap);
        add_line(page, kind, line, length);
    }
    buffer_free(&text);
}

void page_add_gap(struct page *page)
{
    add_line(page, LINE_TEXT, "", 0);
}

void page_offer(struct page *page, int id)
{
    assert(page->count > 0 && id >= 0);
    page->lines[page->count - 1].id = id;
}

static struct table_cell next_cell(const char **text)
{
    struct table_cell cell = {.right = **text == PAGE_RIGHT[0]};
    cell.text = *text + cell.right;
    cell.length = strcspn(cell.text, "\t");
    cell.width = text_span_width(cell.text, cell.length);
    *text = cell.text + cell.length + (cell.text[cell.length] == '\t');
    return cell;
}

/* Gives `count` lines the same column widths, and returns their total width. */
static int align_columns(struct line *lines, size_t count)
{
    int columns[PAGE_COLUMN_LIMIT] = {0};
    size_t used = 0;
    for (size_t i = 0; i < count; i++) {
        const char *text = lines[i].text;
        for (size_t column = 0; *text != '\0' && column < PAGE_COLUMN_LIMIT; column++) {
            const int width = next_cell(&text).width;
            columns[column] = max_int(columns[column], width);
            used = column < used ? used : column + 1;
        }
    }
    for (size_t i = 0; i < count; i++) {
        memcpy(lines[i].columns, columns, sizeof columns);
    }
    int total = -COLUMN_GAP;
    for (size_t column = 0; column < used; column++) {
        total += columns[column] + COLUMN_GAP;
    }
    return total;
}

struct size page_finish(struct page *page)
{
    struct size size = {0, (int)page->count};
    for (size_t first = 0, end = 1; first < page->count; first = end++) {
        while (end < page->count && is_table_row(page->lines[first].kind) &&
               is_table_row(page->lines[end].kind)) {
            end++;
        }
        size.width = max_int(size.width, align_columns(&page->lines[first], end - first));
    }
    return size;
}

void page_free(struct page *page)
{
    for (size_t i = 0; i < page->count; i++) {
        free(page->lines[i].text);
    }
    free(page->lines);
    free(page->link);
    *page = (struct page){0};
}

static void write_line(const struct line *line, struct buffer *out)
{
    const char *text = line->text;
    int owed = 0; /* blanks are written only if something follows them */
    for (size_t column = 0; *text != '\0' && column < PAGE_COLUMN_LIMIT; column++) {
        const struct table_cell cell = next_cell(&text);
        const int spare = line->columns[column] - cell.width;
        buffer_printf(out, "%*s", cell.right ? owed + spare : owed, "");
        buffer_append(out, cell.text, cell.length);
        owed = cell.right ? COLUMN_GAP : spare + COLUMN_GAP;
    }
    buffer_add_char(out, '\n');
}

void page_write(const struct page *page, struct buffer *out)
{
    for (size_t i = 0; i < page->count; i++) {
        write_line(&page->lines[i], out);
    }
}

static struct style cell_style(enum line_kind kind, size_t column, const struct look *look)
{
    const struct style accent = look_text(look, ROLE_ACCENT, ROLE_PANEL);
    if (kind == LINE_HEADING || kind == LINE_MARKED || (kind == LINE_TERM && column == 0)) {
        return style_with(accent, STYLE_BOLD);
    }
    if (kind == LINE_LINK) {
        return style_with(accent, STYLE_UNDERLINE | STYLE_LINK);
    }
    const bool faint = kind == LINE_NOTE || kind == LINE_COLUMNS;
    return look_text(look, faint ? ROLE_FAINT : ROLE_PANEL_TEXT, ROLE_PANEL);
}

static void draw_line(const struct line *line, struct canvas *canvas, struct rect row,
                      bool selected, const struct look *look)
{
    if (selected) {
        canvas_fill(canvas, row, ' ', look_selection(look));
    }
    const char *text = line->text;
    for (size_t column = 0; *text != '\0' && column < PAGE_COLUMN_LIMIT; column++) {
        const struct table_cell cell = next_cell(&text);
        const int indent = cell.right ? line->columns[column] - cell.width : 0;
        canvas_bytes(canvas, row.x + indent, row.y, cell.text, cell.length,
                     selected ? look_selection(look) : cell_style(line->kind, column, look));
        row.x += line->columns[column] + COLUMN_GAP;
    }
}

void page_draw(const struct page *page, struct canvas *canvas, struct rect rect, int selected,
               const struct look *look)
{
    const int end = min_int((int)page->count, canvas->clip.y + canvas->clip.height - rect.y);
    for (int i = max_int(canvas->clip.y - rect.y, 0); i < end; i++) {
        draw_line(&page->lines[i], canvas, rect_row(rect, i), i == selected, look);
    }
    if (page->link != NULL) {
        canvas->link = page->link;
    }
}
