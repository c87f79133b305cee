#include "ui/page_table.h"

#include <string.h>

#include "base/number.h"
#include "ui/text.h"

enum {
    COLUMN_GAP = 2,
    READABLE_WIDTH = 12, /* spare columns go before any other is made narrower than this */
    LEAST_WIDTH = 6,
};

struct table_cell {
    const char *marks; /* they run up to the text */
    const char *text;
    size_t length;
};

static struct table_cell next_cell(const char **row)
{
    struct table_cell cell = {.marks = *row};
    cell.text = *row + strspn(*row, PAGE_RIGHT PAGE_CUT PAGE_WRAP PAGE_SPARE);
    cell.length = strcspn(cell.text, "\t");
    *row = cell.text + cell.length + (cell.text[cell.length] == '\t');
    return cell;
}

static bool has_mark(struct table_cell cell, const char *mark)
{
    return memchr(cell.marks, *mark, (size_t)(cell.text - cell.marks)) != NULL;
}

void page_table_measure(struct page_table *table, const char *row)
{
    for (int i = 0; *row != '\0' && i < PAGE_COLUMN_LIMIT; i++) {
        const struct table_cell cell = next_cell(&row);
        struct page_column *column = &table->columns[i];
        column->width = max_int(column->width, text_span_width(cell.text, cell.length));
        column->may_cut = column->may_cut || has_mark(cell, PAGE_CUT);
        column->may_wrap = column->may_wrap || has_mark(cell, PAGE_WRAP);
        column->spare = column->spare || has_mark(cell, PAGE_SPARE);
    }
}

int page_table_width(const struct page_table *table)
{
    int width = 0;
    for (int i = 0; i < PAGE_COLUMN_LIMIT; i++) {
        if (table->columns[i].width > 0) {
            width += table->columns[i].width + COLUMN_GAP;
        }
    }
    return max_int(width - COLUMN_GAP, 0);
}

/* The widest column that gives way and is wider than `least`, or NULL. */
static struct page_column *widest_yielding(struct page_table *table, int least)
{
    struct page_column *widest = NULL;
    for (int i = 0; i < PAGE_COLUMN_LIMIT; i++) {
        struct page_column *column = &table->columns[i];
        if ((column->may_cut || column->may_wrap) && column->width > least) {
            widest = column;
            least = column->width;
        }
    }
    return widest;
}

/* Returns whether the table now fits. */
static bool narrow(struct page_table *table, int width, int least)
{
    while (page_table_width(table) > width) {
        struct page_column *column = widest_yielding(table, least);
        if (column == NULL) {
            return false;
        }
        column->width--;
    }
    return true;
}

void page_table_fit(struct page_table *table, int width)
{
    struct page_table trial = *table;
    const bool keeps_spares = narrow(&trial, width, READABLE_WIDTH);
    for (int i = 0; i < PAGE_COLUMN_LIMIT; i++) {
        if (table->columns[i].spare && !keeps_spares) {
            table->columns[i].width = 0;
        }
    }
    narrow(table, width, LEAST_WIDTH);
}

static void write_wrapped(const char *text, int indent, int width, struct buffer *out)
{
    while (*text != '\0') {
        const char *line = text;
        buffer_append(out, line, text_wrap(&text, width));
        if (*text != '\0') {
            buffer_printf(out, "\n%*s", indent, "");
        }
    }
}

/* The cell as it shows in a column that starts at `x`. Blanks at its end only ask for room. */
static struct buffer fit_cell(struct table_cell cell, const struct page_column *column, int x)
{
    while (cell.length > 0 && cell.text[cell.length - 1] == ' ') {
        cell.length--;
    }
    struct buffer whole = {0};
    struct buffer fitted = {0};
    buffer_append(&whole, cell.text, cell.length);
    if (column->may_wrap) {
        write_wrapped(buffer_text(&whole), x, column->width, &fitted);
    } else {
        text_abridge(buffer_text(&whole), column->width, &fitted);
    }
    buffer_free(&whole);
    return fitted;
}

void page_table_write(const struct page_table *table, const char *row, struct buffer *out)
{
    int x = 0;
    int written = 0; /* columns; blanks are written only if something follows them */
    for (int i = 0; *row != '\0' && i < PAGE_COLUMN_LIMIT; i++) {
        const struct table_cell cell = next_cell(&row);
        const struct page_column *column = &table->columns[i];
        if (column->width == 0) {
            continue;
        }
        struct buffer text = fit_cell(cell, column, x);
        const int width = text_width(buffer_text(&text));
        const int start = has_mark(cell, PAGE_RIGHT) ? x + column->width - width : x;
        if (text.length > 0) {
            buffer_printf(out, "%*s%s", start - written, "", text.bytes);
            written = start + width;
        }
        x += column->width + COLUMN_GAP;
        buffer_free(&text);
    }
}
