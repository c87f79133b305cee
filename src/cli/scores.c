#include "cli/scores.h"

#include <limits.h>

#include "base/json.h"
#include "base/language.h"
#include "session/figures.h"
#include "session/game.h"
#include "session/scores.h"

static const struct choice *lists_of(const struct game *game)
{
    static const struct choice none = {0};
    return game->figures != NULL ? game->figures->lists : &none;
}

static void write_lists(const struct game *game, const struct record_table *table,
                        struct page *page)
{
    for (const struct choice *list = lists_of(game); list->name != NULL; list++) {
        const struct placings placings = scores_placings(table, list->name);
        if (placings.count > 0) {
            page_add(page, LINE_NOTE, "%s: %s", _("Best by"), _(list->label));
            scores_write_entries(game, placings, NO_PLACE, page);
        }
    }
}

static void print_text(const struct game *game, const struct scores *scores, FILE *out)
{
    struct page page = {.wrap = INT_MAX / 2};
    page_add(&page, LINE_HEADING, "%s", _(game->scores_title));
    for (size_t i = 0; i < scores->count; i++) {
        const struct record_table *table = &scores->tables[i].records;
        page_add_gap(&page);
        page_add(&page, LINE_HEADING, "%s", scores->tables[i].title);
        if (table->count > 0) {
            scores_write_entries(game, scores_placings(table, NULL), NO_PLACE, &page);
            write_lists(game, table, &page);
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

static void write_entries(struct json *json, const char *key, const struct game *game,
                          struct placings placings)
{
    json_open_array(json, key);
    for (int place = 0; place < placings.count; place++) {
        const struct record *entry = &placings.entries[place];
        json_open_object(json, NULL);
        json_integer(json, "place", place + 1);
        json_string(json, "name", entry->name);
        json_integer(json, placings.ranking == RANKING_TIME ? "time_ms" : "score", entry->result);
        json_string(json, "date", date_universal(entry->date).text);
        json_string(json, "replay", entry->replay);
        if (game->figures != NULL) {
            game->figures->write_json(entry, json);
        }
        json_close_object(json);
    }
    json_close_array(json);
}

static void write_table(struct json *json, const struct game *game,
                        const struct scores_table *listed)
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
    write_entries(json, "entries", game, scores_placings(table, NULL));
    if (game->figures != NULL) {
        json_open_object(json, "best_by");
        for (const struct choice *list = lists_of(game); list->name != NULL; list++) {
            write_entries(json, list->name, game, scores_placings(table, list->name));
        }
        json_close_object(json);
    }
    json_close_object(json);
}

static void print_json(const struct game *game, const struct scores *scores, FILE *out)
{
    struct json json = {0};
    json_open_object(&json, NULL);
    json_string(&json, "program", game->spec->program);
    json_open_array(&json, "tables");
    for (size_t i = 0; i < scores->count; i++) {
        write_table(&json, game, &scores->tables[i]);
    }
    json_close_array(&json);
    json_close_object(&json);
    fputs(buffer_text(&json.text), out);
    buffer_free(&json.text);
}

enum status scores_run(const struct invocation *invocation, struct error *error)
{
    const struct game *game = invocation->game;
    struct scores scores = {0};
    /* Empty tables in place of a damaged file would mislead a script. */
    const bool loaded =
        scores_load(&scores, game, invocation->config, NULL, error) && error->message[0] == '\0';
    if (loaded && arguments_get(invocation->arguments, "json") != NULL) {
        print_json(game, &scores, invocation->out);
    } else if (loaded) {
        print_text(game, &scores, invocation->out);
    }
    scores_free(&scores);
    return loaded ? STATUS_OK : STATUS_FAILURE;
}
