#include "session/record_stats.h"

#include <stdio.h>
#include <string.h>

#include "session/game.h"
#include "store/live_log.h"
#include "store/record_file.h"

static bool appraise_entry(const struct game *game, const struct table_key *key,
                           const struct record *entry, struct outcome *outcome)
{
    struct saved_game saved = {.shelf = SHELF_REPLAYS};
    struct seat seat;
    struct error error;
    snprintf(saved.name, sizeof saved.name, "%s", entry->replay);
    if (entry->stats[0] != '\0' || !saved_game_load(&saved, game->rules, &seat, &error)) {
        return false;
    }
    *outcome = outcome_of(key, seat_summary(&seat));
    const bool same_game = outcome->placeable && outcome->record.result == entry->result;
    outcome->record = *entry;
    if (same_game) {
        game->record_stats->appraise(&seat, outcome);
    }
    seat_free(&seat);
    return same_game;
}

static int appraise_entries(const struct game *game, const struct record_table *table,
                            struct outcome found[PLACE_LIMIT])
{
    int count = 0;
    for (int place = 0; game->record_stats != NULL && place < table->count; place++) {
        count += appraise_entry(game, &table->key, &table->entries[place], &found[count]);
    }
    return count;
}

void record_stats_complete(const struct game *game, struct record_table *table)
{
    struct outcome found[PLACE_LIMIT];
    const int count = appraise_entries(game, table, found);
    for (int i = 0; i < count; i++) {
        record_table_amend(table, &found[i]);
    }
}

void record_stats_complete_file(const struct game *game, const struct record_table *table)
{
    struct outcome found[PLACE_LIMIT];
    struct error note;
    const int count = appraise_entries(game, table, found);
    if (count > 0) {
        record_file_amend(game->spec->program, found, count, &note);
    }
}

const char *record_stats_new_best(const struct game *game, const struct record_table *table,
                                  const struct outcome *outcome)
{
    for (int i = 0; i < outcome->rating_count; i++) {
        const struct rating rating = outcome->ratings[i];
        const struct best_list *list = record_table_list(table, rating.list);
        for (const struct choice *type = game->record_stats->lists; type->name != NULL; type++) {
            if (strcmp(type->name, rating.list) == 0 && list != NULL &&
                record_is_same(&list->entries[0], &outcome->record)) {
                return type->label;
            }
        }
    }
    return NULL;
}

int record_stats_difficulty(const struct game *game, const struct seat *seat)
{
    return game->trends->difficulty != NULL && seat->rules->is_for_one
               ? game->trends->difficulty(seat)
               : 0;
}
