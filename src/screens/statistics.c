#include "screens/statistics.h"

#include "base/geometry.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "screens/table_picker.h"
#include "session/record_lists.h"
#include "ui/page.h"

/* With these the dialog fits a window of 80 by 24. */
enum {
    CHART_COLUMNS = 50,
    RESULT_ROWS = 5,
    RATE_ROWS = 4,
    RATE_TRIM_ROWS = 3, /* its heading, its axis and its summary */
};

enum {
    RATE_WINDOW = 20 /* games */
};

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

/* Adds a row more than the bars have, for the axis. A value above 0 always shows. */
static void chart_write(const struct chart *chart, struct page *page)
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

static int chart_columns(const struct page *page)
{
    return clamp_int(page->wrap - CHART_MARGIN, 1, CHART_COLUMNS);
}

static void write_averages(const struct record_table *table, struct page *page)
{
    static const int counts[] = {5, 12, HISTORY_LIMIT};
    struct numeral averages[COUNT_OF(counts)];
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        int64_t average = 0;
        averages[i] = history_average(&table->results, counts[i], &average)
                          ? records_result(table->key.ranking, average)
                          : (struct numeral){"-"};
    }
    page_add(page, LINE_TEXT, _("Average of 5: %s, of 12: %s, of 100: %s"), averages[0].text,
             averages[1].text, averages[2].text);
}

static void write_results(const struct record_table *table, int rows, struct page *page)
{
    const enum ranking ranking = table->key.ranking;
    const struct history results = history_results(&table->results, chart_columns(page));
    double values[HISTORY_LIMIT];
    int64_t top = 0;
    for (int i = 0; i < results.count; i++) {
        values[i] = (double)results.games[i].result;
        top = results.games[i].result > top ? results.games[i].result : top;
    }
    if (results.count == 0) {
        page_add(page, LINE_HEADING, "%s", _("No recent results."));
    } else {
        page_add(page, LINE_HEADING,
                 ranking == RANKING_TIME ? _("Seconds of recent wins, latest %s")
                                         : _("Recent scores, latest %s"),
                 records_result(ranking, results.games[results.count - 1].result).text);
    }
    const struct numeral label = top > 0 ? records_result(ranking, top) : (struct numeral){""};
    const struct size size = {chart_columns(page), rows};
    chart_write(&(struct chart){values, results.count, (double)top, label.text, size}, page);
    write_averages(table, page);
}

static void write_win_rate(const struct record_table *table, struct page *page)
{
    const struct history *history = &table->recent;
    const struct size size = {chart_columns(page), RATE_ROWS};
    double values[HISTORY_LIMIT];
    int count = 0;
    for (int game = max_int(0, history->count - size.width); game < history->count; game++) {
        const int window = min_int(game + 1, RATE_WINDOW);
        values[count++] = (double)history_wins(history, game + 1 - window, window) / window;
    }
    page_add(page, LINE_HEADING, _("Win rate, over %d games at a time"), RATE_WINDOW);
    chart_write(&(struct chart){values, count, 1, "100%", size}, page);

    const int wins = history_wins(history, 0, history->count);
    if (history->count > 0) {
        struct buffer line = {0};
        buffer_printf(&line, _("Won %d of the last %d (%.0f%%)"), wins, history->count,
                      (double)wins * PERCENT / history->count);
        if (table->reviewed_losses > 0) {
            buffer_add(&line, "   ");
            buffer_printf(&line, _("Needless losses: %d of %d (%.0f%%)"), table->needless_losses,
                          table->reviewed_losses,
                          (double)table->needless_losses * PERCENT / table->reviewed_losses);
        }
        page_add(page, LINE_TEXT, "%s", buffer_text(&line));
        buffer_free(&line);
    } else {
        page_add(page, LINE_NOTE, "%s", _("Only ranked games count."));
    }
}

static void build(const struct session *session, struct screen *screen)
{
    (void)session;
    dialog_set_title(&screen->dialog, _("Statistics"));
    const struct record_list *listed = table_picker_begin(screen);
    if (listed == NULL) {
        return;
    }
    const struct record_table *table = &listed->records;
    struct page *page = &screen->dialog.page;
    if (records_counts_wins(table)) {
        write_results(table, RESULT_ROWS, page);
        write_win_rate(table, page);
    } else {
        write_results(table, RESULT_ROWS + RATE_ROWS + RATE_TRIM_ROWS, page);
    }
    records_write_counts(table, page);
}

static const struct screen_type statistics_screen = {.build = build,
                                                     .release = table_picker_release};

void statistics_open(struct session *session)
{
    table_picker_open(session, &statistics_screen);
}
