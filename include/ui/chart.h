/* A bar chart written as rows of a page, so that it scrolls and needs no colour. */
#ifndef UI_CHART_H
#define UI_CHART_H
#include "base/geometry.h"
#include "ui/page.h"

struct chart {
    const double *values; /* from 0 to `top`; no more of them than the chart has columns */
    int count;
    double top;
    const char *top_label;
    struct size size; /* of the bars' room */
};

enum {
    CHART_MARGIN = 12 /* the columns that the scale takes, to the left of that room */
};

/* Adds a row more than the bars have, for the axis. A value above 0 always shows. */
void chart_write(const struct chart *chart, struct page *page);

#endif
