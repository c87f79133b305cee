#include "ui/chart.h"

#include "base/number.h"

enum {
    HALVES_PER_ROW = 2,
    WIDEST_PITCH = 3, /* columns from one bar to the next */
    LABEL_COLUMNS = CHART_MARGIN - 2,
};

static int bar_halves(const struct chart *chart, double value)
{
    if (value <= 0) {
        return 0;
    }
    const double halves = value / chart->top * chart->size.height * HALVES_PER_ROW;
    return max_int(1, (int)(halves + 0.5));
}

/* `row` counts from the bottom. Bars have a gap between them when there is room. */
static void write_bars(const struct chart *chart, int row, struct buffer *out)
{
    static const char *const blocks[HALVES_PER_ROW + 1] = {" ", "▄", "█"};
    const int pitch = clamp_int(chart->size.width / max_int(chart->count, 1), 1, WIDEST_PITCH);
    for (int i = 0; i < chart->count; i++) {
        const int halves = bar_halves(chart, chart->values[i]) - row * HALVES_PER_ROW;
        for (int column = 0; column < pitch; column++) {
            const bool gap = pitch > 1 && column == 0;
            buffer_add(out, blocks[gap ? 0 : clamp_int(halves, 0, HALVES_PER_ROW)]);
        }
    }
}

void chart_write(const struct chart *chart, struct page *page)
{
    struct buffer line = {0};
    for (int row = chart->size.height - 1; row >= 0; row--) {
        const bool top = row == chart->size.height - 1;
        write_bars(chart, row, &line);
        page_add(page, LINE_ROW, "%*s %s%s", LABEL_COLUMNS, top ? chart->top_label : "",
                 top ? "┤" : "│", buffer_text(&line));
        buffer_truncate(&line, 0);
    }
    for (int column = 0; column < chart->size.width; column++) {
        buffer_add(&line, "─");
    }
    page_add(page, LINE_ROW, "%*s └%s", LABEL_COLUMNS, "0", buffer_text(&line));
    buffer_free(&line);
}
