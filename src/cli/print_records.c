#include "cli/print_records.h"

#include <limits.h>

#include "base/json.h"
#include "base/language.h"
#include "session/game.h"
#include "session/record_lists.h"
#include "session/record_stats.h"
#include "sys/clock.h"

static const struct choice *lists_of(const struct game *game)
{
    static const struct choice none = {0};
    return game->record_stats != NULL ? game->record_stats->lists : &none;
}

static void write_lists(const struct game *game, const struct record_table *table,
                        struct page *page)
{
    for (const struct choice *list = lists_of(game); list->name != NULL; list++) {
        const struct entries entries = records_entries(table, list->name);
        if (entries.count > 0) {
            page_add(page, LINE_NOTE, "%s: %s", _("Best by"), _(list->label));
            records_write_entries(game, entries, NO_PLACE, page);
        }
    }
}

static void print_text(const struct game *game, const struct record_lists *lists, FILE *out)
{
    struct page page = {.wrap = INT_MAX / 2};
    page_add(&page, LINE_HEADING, "%s", _(game->records_title));
    for (size_t i = 0; i < lists->count; i++) {
        const struct record_table *table = &lists->tables[i].records;
        page_add_gap(&page);
        page_add(&page, LINE_HEADING, "%s", lists->tables[i].title);
        if (table->count > 0) {
            records_write_entries(game, records_entries(table, NULL), NO_PLACE, &page);
            write_lists(game, table, &page);
        } else {
            page_add(&page, LINE_NOTE, "%s", _("No records yet."));
        }
        records_write_counts(table, &page);
    }
    page_finish(&page);
    struct buffer text = {0};
    page_write(&page, &text);
    fputs(buffer_text(&text), out);
    buffer_free(&text);
    page_free(&page);
}

static void write_entries(struct json *json, const char *key, const struct game *game,
                          struct entries entries)
{
    json_open_array(json, key);
    for (int place = 0; place < entries.count; place++) {
        const struct record *entry = &entries.entries[place];
        json_open_object(json, NULL);
        json_integer(json, "place", place + 1);
        json_string(json, "name", entry->name);
        json_integer(json, entries.ranking == RANKING_TIME ? "time_ms" : "score", entry->result);
        json_string(json, "date", date_universal(entry->date).text);
        json_string(json, "replay", entry->replay);
        if (game->record_stats != NULL) {
            game->record_stats->write_json(entry, json);
        }
        if (record_stat(entry, STAT_PAUSED, &(int64_t){0})) {
            json_bool(json, STAT_PAUSED, record_is_paused(entry));
        } else {
            json_null(json, STAT_PAUSED);
        }
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_table(struct json *json, const struct game *game,
                        const struct record_list *listed)
{
    const struct record_table *table = &listed->records;
    json_open_object(json, NULL);
    json_string(json, "preset", table->key.preset);
    json_string(json, "rules", table->key.rules);
    json_string(json, "title", listed->title);
    json_string(json, "ranking", ranking_name(table->key.ranking));
    json_integer(json, "played", table->played);
    json_integer(json, "won", table->won);
    json_integer(json, "streak", table->streak);
    json_integer(json, "best_streak", table->best_streak);
    write_entries(json, "entries", game, records_entries(table, NULL));
    if (game->record_stats != NULL) {
        json_open_object(json, "best_by");
        for (const struct choice *list = lists_of(game); list->name != NULL; list++) {
            write_entries(json, list->name, game, records_entries(table, list->name));
        }
        json_close_object(json);
    }
    json_close_object(json);
}

static void print_json(const struct game *game, const struct record_lists *lists, FILE *out)
{
    struct json json = {0};
    json_open_object(&json, NULL);
    json_string(&json, "program", game->spec->program);
    json_open_array(&json, "tables");
    for (size_t i = 0; i < lists->count; i++) {
        write_table(&json, game, &lists->tables[i]);
    }
    json_close_array(&json);
    json_close_object(&json);
    fputs(buffer_text(&json.text), out);
    buffer_free(&json.text);
}

enum exit_status records_run(const struct invocation *invocation, struct error *error)
{
    const struct game *game = invocation->game;
    struct record_lists lists = {0};
    /* Empty tables in place of a damaged file would mislead a script. */
    const bool loaded = record_lists_load(&lists, game, invocation->config, NULL, error) &&
                        error->message[0] == '\0';
    if (loaded && arguments_get(invocation->arguments, "json") != NULL) {
        print_json(game, &lists, invocation->out);
    } else if (loaded) {
        print_text(game, &lists, invocation->out);
    }
    record_lists_free(&lists);
    return loaded ? STATUS_OK : STATUS_FAILURE;
}
