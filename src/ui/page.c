#include "ui/page.h"

#include <assert.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "base/number.h"
#include "ui/text.h"

static bool is_table_row(enum line_kind kind)
{
    return kind >= LINE_COLUMNS;
}

static struct line *add_line(struct page *page, enum line_kind kind, const char *text,
                             size_t length)
{
    struct buffer copy = {0};
    buffer_append(&copy, text, length);
    RESERVE(struct line, page->lines, page->capacity, page->count + 1);
    struct line *line = &page->lines[page->count++];
    *line = (struct line){.kind = kind, .text = buffer_take(&copy), .id = NO_ROW};
    return line;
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

static void add_aligned(struct page *page, const struct page_table *table, const struct line *row)
{
    struct buffer text = {0};
    page_table_write(table, row->text, &text);
    const char *rest = buffer_text(&text);
    int id = row->id;
    do {
        const size_t length = strcspn(rest, "\n");
        struct line *line = add_line(page, row->kind, rest, length);
        line->id = id;
        line->term_width = row->kind == LINE_TERM ? table->columns[0].width : 0;
        id = NO_ROW;
        rest += length;
    } while (*rest++ != '\0');
    buffer_free(&text);
}

/* Adds `count` rows with the same columns, and returns their width. */
static int add_table(struct page *page, const struct line *rows, size_t count)
{
    struct page_table table = {0};
    for (size_t i = 0; i < count; i++) {
        page_table_measure(&table, rows[i].text);
    }
    page_table_fit(&table, page->wrap);
    for (size_t i = 0; i < count; i++) {
        add_aligned(page, &table, &rows[i]);
    }
    return page_table_width(&table);
}

struct size page_finish(struct page *page)
{
    struct page draft = {.lines = page->lines, .count = page->count};
    *page = (struct page){.wrap = page->wrap, .link = page->link};
    int width = 0;
    for (size_t first = 0, end = 1; first < draft.count; first = end++) {
        while (end < draft.count && is_table_row(draft.lines[first].kind) &&
               is_table_row(draft.lines[end].kind)) {
            end++;
        }
        width = max_int(width, add_table(page, &draft.lines[first], end - first));
    }
    page_free(&draft);
    return (struct size){width, (int)page->count};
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

void page_write(const struct page *page, struct buffer *out)
{
    for (size_t i = 0; i < page->count; i++) {
        buffer_printf(out, "%s\n", page->lines[i].text);
    }
}

static struct style line_style(enum line_kind kind, const struct look *look)
{
    const struct style accent = look_text(look, ROLE_ACCENT, ROLE_PANEL);
    if (kind == LINE_HEADING || kind == LINE_MARKED) {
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
        canvas_text(canvas, row.x, row.y, line->text, look_selection(look));
        return;
    }
    const size_t term = text_fit(line->text, line->term_width);
    row.x += canvas_bytes(canvas, row.x, row.y, line->text, term, line_style(LINE_MARKED, look));
    canvas_text(canvas, row.x, row.y, line->text + term, line_style(line->kind, look));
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
