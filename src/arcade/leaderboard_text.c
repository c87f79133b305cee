#include "arcade/leaderboard_text.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/json.h"
#include "base/language.h"
#include "session/record_lists.h"
#include "sys/clock.h"

struct printer {
    bool as_json;
    struct json json;
    struct page page;
};

const char *span_label(enum span span)
{
    static const char *const labels[] = {[SPAN_ALL_TIME] = N_("All time"),
                                         [SPAN_MONTH] = N_("This month"),
                                         [SPAN_DAY] = N_("Today")};
    return labels[span];
}

void leaderboard_write(const struct leaderboard_kind *kind, const struct leaderboard *leaderboard,
                       const char *own, bool with_ids, struct page *page)
{
    const enum ranking ranking = kind->key.ranking;
    page_add(page, LINE_COLUMNS,
             PAGE_RIGHT "  #\t" PAGE_CUT "%-16s\t" PAGE_RIGHT "%s\t" PAGE_SPARE "%s\t%s", _("Name"),
             ranking == RANKING_TIME ? _("Seconds") : _("Score"), _("Date"),
             with_ids ? _("Replay") : "");
    for (int place = 0; place < leaderboard->count; place++) {
        const struct entry *entry = &leaderboard->entries[place];
        const bool marked = strcmp(entry->name, own) == 0;
        page_add(page, marked ? LINE_MARKED : LINE_ROW,
                 PAGE_RIGHT "%s%d\t%s\t" PAGE_RIGHT "%s\t%s\t%s", marked ? "> " : "", place + 1,
                 entry->name, records_result(ranking, entry->result).text,
                 period_of(SPAN_DAY, entry->date).text, with_ids ? entry->id : "");
        page_offer(page, place);
    }
}

static void write_json(const struct leaderboard_kind *kind, struct period period,
                       const struct leaderboard *leaderboard, struct json *json)
{
    const enum ranking ranking = kind->key.ranking;
    json_open_object(json, NULL);
    json_string(json, "table", kind->name.text);
    json_string(json, "game", kind->arcade_game->game->spec->program);
    json_string(json, "period", period.text);
    json_string(json, "ranking", ranking_name(ranking));
    json_open_array(json, "entries");
    for (int place = 0; place < leaderboard->count; place++) {
        const struct entry *entry = &leaderboard->entries[place];
        json_open_object(json, NULL);
        json_integer(json, "place", place + 1);
        json_string(json, "name", entry->name);
        json_integer(json, ranking == RANKING_TIME ? "time_ms" : "score", entry->result);
        json_string(json, "date", date_universal(entry->date).text);
        json_string(json, "replay", entry->id);
        json_close_object(json);
    }
    json_close_array(json);
    json_close_object(json);
}

static bool add_leaderboard(struct printer *printer, const struct leaderboard_kind *kind,
                            enum span span, struct error *error)
{
    const struct period period = period_of(span, clock_date());
    struct leaderboard leaderboard;
    const bool read = leaderboard_read(period, kind->name.text, &leaderboard, error);
    if (leaderboard.count > 0 && printer->as_json) {
        write_json(kind, period, &leaderboard, &printer->json);
    } else if (leaderboard.count > 0) {
        struct buffer title = {0};
        leaderboard_write_title(kind, true, &title);
        if (printer->page.count > 0) {
            page_add_gap(&printer->page);
        }
        page_add(&printer->page, LINE_HEADING, "%s%s%s", buffer_text(&title), _(", "),
                 _(span_label(span)));
        leaderboard_write(kind, &leaderboard, "", true, &printer->page);
        buffer_free(&title);
    }
    return read;
}

/* One that cannot be read keeps none of the others back. */
static bool add_leaderboards(struct printer *printer, const struct arcade *arcade,
                             struct error *error)
{
    bool read = true;
    for (size_t i = 0; i < arcade->kind_count; i++) {
        read = add_leaderboard(printer, &arcade->kinds[i], SPAN_ALL_TIME, error) && read;
        read = add_leaderboard(printer, &arcade->kinds[i], SPAN_MONTH, error) && read;
    }
    for (int i = 0; i < ARCADE_GAME_COUNT; i++) {
        read = add_leaderboard(printer, &arcade->dailies[i], SPAN_DAY, error) && read;
    }
    return read;
}

bool leaderboard_print(const struct arcade *arcade, bool as_json, struct error *error)
{
    struct printer printer = {as_json, .page.wrap = INT_MAX / 2};
    struct buffer text = {0};
    json_open_object(&printer.json, NULL);
    json_string(&printer.json, "program", ARCADE_PROGRAM);
    json_open_array(&printer.json, "tables");
    const bool read = add_leaderboards(&printer, arcade, error);
    json_close_array(&printer.json);
    json_close_object(&printer.json);
    if (printer.page.count == 0 && read) {
        page_add(&printer.page, LINE_NOTE, "%s", _("No records yet."));
    }
    page_finish(&printer.page);
    page_write(&printer.page, &text);
    fputs(buffer_text(as_json ? &printer.json.text : &text), stdout);
    buffer_free(&text);
    buffer_free(&printer.json.text);
    page_free(&printer.page);
    return read;
}
