/* The reading matter of a dialog: paragraphs, tables and lists. A zeroed struct is empty. */
#ifndef UI_PAGE_H
#define UI_PAGE_H

#include <stddef.h>

#include "base/buffer.h"
#include "base/geometry.h"
#include "base/printf_like.h"
#include "ui/canvas.h"
#include "ui/look.h"
#include "ui/page_table.h"

/*
 * The kinds from LINE_COLUMNS on are rows of a table: their cells are separated by tabs, and a run
 * of such rows is aligned. A cell may start with any of the marks of ui/page_table.h.
 */
enum line_kind {
    LINE_TEXT,
    LINE_HEADING,
    LINE_NOTE,    /* faint */
    LINE_LINK,    /* leads to the page's `link` */
    LINE_COLUMNS, /* a table's faint heading */
    LINE_ROW,
    LINE_MARKED, /* a row that stands out */
    LINE_TERM,   /* a row whose first cell stands out, such as a key */
};

enum {
    NO_ROW = -1
};

struct line {
    enum line_kind kind;
    char *text;
    int id;         /* for a row that can be chosen; otherwise NO_ROW */
    int term_width; /* the columns at its start that stand out */
};

struct page {
    struct line *lines;
    size_t count;
    size_t capacity;
    int wrap; /* the width that paragraphs are wrapped to as they are added */
    char *link;
};

/* Tabs and newlines have meaning here, so clean foreign text with utf8_clean first. */
void page_add(struct page *page, enum line_kind kind, const char *format, ...) PRINTF_LIKE(3, 4);
void page_add_gap(struct page *page);
/* Makes the last line one that can be chosen; `id` is not negative. */
void page_offer(struct page *page, int id);
/* Aligns the tables. Call it once, after the last line has been added. Returns the page's size. */
struct size page_finish(struct page *page);
void page_free(struct page *page);

/* Appends a finished page as plain text. */
void page_write(const struct page *page, struct buffer *out);
/* Draws the page with its top left at that of `rect`. `selected` is a line number or NO_ROW. */
void page_draw(const struct page *page, struct canvas *canvas, struct rect rect, int selected,
               const struct look *look);

#endif
