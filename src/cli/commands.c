#include "cli/commands.h"

#include <limits.h>

#include "base/json.h"
#include "base/language.h"
#include "session/dates.h"
#include "session/scores.h"

static void print_text(const struct scores *scores, const char *title, FILE *out)
{
    struct page page = {.wrap = INT_MAX / 2};
    page_add(&page, LINE_HEADING, "%s", title);
    for (size_t i = 0; i < scores->count; i++) {
        const struct record_table *table = &scores->tables[i].records;
        page_add_gap(&page);
        page_add(&page, LINE_HEADING, "%s", scores->tables[i].title);
        if (table->count > 0) {
            scores_write_entries(table, NO_PLACE, &page);
        } else {
            page_add(&page, LINE_NOTE, "%s", _("No records yet."));
        }
        scores_write_counts(table, &page);
    }
    page_finish(&page);
    struct buffer text = {0};
    page_write(&page, &text);
    fputs(buffer_text(&text), out);
    buffer_free(&text);
    page_free(&page);
}

static void write_entries(struct json *json, const struct record_table *table)
{
    json_open_array(json, "entries");
    for (int place = 0; place < table->count; place++) {
        const struct record *entry = &table->entries[place];
        json_open_object(json, NULL);
        json_integer(json, "place", place + 1);
        json_string(json, "name", entry->name);
        json_integer(json, table->key.ranking == RANKING_TIME ? "time_ms" : "score", entry->result);
        json_string(json, "date", date_universal(entry->date).text);
        json_string(json, "replay", entry->replay);
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_table(struct json *json, const struct scores_table *listed)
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
    write_entries(json, table);
    json_close_object(json);
}

static void print_json(const struct scores *scores, const char *program, FILE *out)
{
    struct json json = {0};
    json_open_object(&json, NULL);
    json_string(&json, "program", program);
    json_open_array(&json, "tables");
    for (size_t i = 0; i < scores->count; i++) {
        write_table(&json, &scores->tables[i]);
    }
    json_close_array(&json);
    json_close_object(&json);
    fputs(buffer_text(&json.text), out);
    buffer_free(&json.text);
}

enum status scores_print(const struct invocation *invocation, struct error *error)
{
    const struct game *game = invocation->game;
    struct scores scores = {0};
    /* Empty tables in place of a damaged file would mislead a script. */
    const bool loaded =
        scores_load(&scores, game, invocation->config, NULL, error) && error->message[0] == '\0';
    if (loaded && arguments_get(invocation->arguments, "json") != NULL) {
        print_json(&scores, game->spec->program, invocation->out);
    } else if (loaded) {
        print_text(&scores, _(game->scores_title), invocation->out);
    }
    scores_free(&scores);
    return loaded ? STATUS_OK : STATUS_FAILURE;
}
