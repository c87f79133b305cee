/* The columns of a table on a page: see ui/page.h for its rows. A zeroed struct has none. */
#ifndef UI_PAGE_TABLE_H
#define UI_PAGE_TABLE_H

#include <stdbool.h>

#include "base/buffer.h"

#define PAGE_RIGHT "\v" /* the cell is aligned to the right */
/* These say how the cell's whole column gives way if the table is wider than the page's `wrap`. */
#define PAGE_CUT "\f"   /* its cells are abridged */
#define PAGE_WRAP "\r"  /* they go on in the lines below; only for the last column */
#define PAGE_SPARE "\b" /* it is left out */

enum {
    PAGE_COLUMN_LIMIT = 8
};

struct page_column {
    int width; /* with 0 it is left out */
    bool may_cut;
    bool may_wrap;
    bool spare;
};

struct page_table {
    struct page_column columns[PAGE_COLUMN_LIMIT];
};

/* Widens the columns to hold `row`. */
void page_table_measure(struct page_table *table, const char *row);
/* Narrows them towards `width`, as far as their marks allow. */
void page_table_fit(struct page_table *table, int width);
int page_table_width(const struct page_table *table);
/* Appends `row` aligned with blanks. A cell that wraps puts newlines in it. */
void page_table_write(const struct page_table *table, const char *row, struct buffer *out);

#endif
