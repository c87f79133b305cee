#include "screens/statistics.h"

#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "screens/table_picker.h"
#include "session/record_lists.h"
#include "ui/chart.h"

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
