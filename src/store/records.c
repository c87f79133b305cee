#include "store/records.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/buffer.h"
#include "base/lines.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/utf8.h"

const char *ranking_name(enum ranking ranking)
{
    return ranking == RANKING_TIME ? "time" : "score";
}

/* The index of the parameter whose key comes next after `previous` in the alphabet, or -1. */
static int next_by_name(struct schema schema, const char *previous)
{
    int next = -1;
    for (int i = 0; i < (int)schema.count; i++) {
        const char *key = schema.items[i].key;
        if (strcmp(key, previous) > 0 && (next < 0 || strcmp(key, schema.items[next].key) < 0)) {
            next = i;
        }
    }
    return next;
}

static void write_rules(struct schema schema, const struct values *values, struct buffer *out)
{
    for (int i = next_by_name(schema, ""); i >= 0; i = next_by_name(schema, schema.items[i].key)) {
        const struct parameter *parameter = &schema.items[i];
        if (values->of[i] != parameter->fallback) {
            buffer_join(out, " ", parameter->key);
            buffer_add_char(out, '=');
            parameter_write(parameter, values->of[i], out);
        }
    }
}

bool table_key_make(struct table_key *key, const struct header *header, struct schema schema,
                    enum ranking ranking)
{
    const char *preset = header_get(header, HEADER_PRESET);
    struct values values;
    struct error error;
    if (ranking == RANKING_NONE || preset == NULL ||
        !header_get_values(header, schema, &values, &error)) {
        return false;
    }
    struct buffer rules = {0};
    write_rules(schema, &values, &rules);
    *key = (struct table_key){.ranking = ranking};
    utf8_clean(key->preset, sizeof key->preset, preset);
    utf8_clean(key->rules, sizeof key->rules, buffer_text(&rules));
    buffer_free(&rules);
    return true;
}

bool table_key_equal(const struct table_key *a, const struct table_key *b)
{
    return strcasecmp(a->preset, b->preset) == 0 && strcasecmp(a->rules, b->rules) == 0 &&
           a->ranking == b->ranking;
}

struct header table_key_rules(const struct table_key *key)
{
    struct header header = {0};
    struct table_key copy = *key;
    for (char *rest = copy.rules; *rest != '\0';) {
        char *name = word_next(&rest);
        char *sign = strchr(name, '=');
        if (sign != NULL && sign != name) {
            *sign = '\0';
            header_set(&header, name, sign + 1);
        }
    }
    return header;
}

struct outcome outcome_of(const struct table_key *key, struct summary summary)
{
    const bool timed = key->ranking == RANKING_TIME;
    const bool won = summary.phase == PHASE_WON;
    return (struct outcome){
        .key = *key,
        .won = won,
        .placeable = timed ? won : summary.score > 0,
        .record = {.result = timed ? summary.time : summary.score, .splits = summary.splits},
    };
}

/* The last of a full list drops out. */
static void insert_at(struct record *entries, int *count, int place, const struct record *record)
{
    *count = min_int(*count + 1, PLACE_LIMIT);
    for (int i = *count - 1; i > place; i--) {
        entries[i] = entries[i - 1];
    }
    entries[place] = *record;
}

int record_table_insert(struct record_table *table, const struct record *record)
{
    int place = table->count;
    while (place > 0 &&
           ranking_prefers(table->key.ranking, record->result, table->entries[place - 1].result)) {
        place--;
    }
    if (place == PLACE_LIMIT) {
        return NO_PLACE;
    }
    insert_at(table->entries, &table->count, place, record);
    return place;
}

const struct best_list *record_table_list(const struct record_table *table, const char *name)
{
    for (int i = 0; i < table->list_count; i++) {
        if (strcasecmp(table->lists[i].name, name) == 0) {
            return &table->lists[i];
        }
    }
    return NULL;
}

void record_table_rate(struct record_table *table, const struct record *record,
                       struct rating rating)
{
    const struct best_list *known = record_table_list(table, rating.list);
    if (known == NULL && table->list_count == BEST_LIST_LIMIT) {
        return;
    }
    struct best_list *list =
        &table->lists[known != NULL ? known - table->lists : table->list_count++];
    utf8_clean(list->name, sizeof list->name, rating.list);
    int place = list->count;
    while (place > 0 && rating.value > list->entries[place - 1].rating) {
        place--;
    }
    if (place < PLACE_LIMIT) {
        insert_at(list->entries, &list->count, place, record);
        list->entries[place].rating = rating.value;
    }
}

static void enter_lists(struct record_table *table, const struct outcome *outcome)
{
    for (int i = 0; i < outcome->rating_count; i++) {
        record_table_rate(table, &outcome->record, outcome->ratings[i]);
    }
}

/* A count comes from the file, so it may be as large as a count can be. */
static int one_more(int count)
{
    return count < INT_MAX ? count + 1 : count;
}

static int64_t sum_of(int64_t total, int64_t more)
{
    return total <= INT64_MAX - more ? total + more : INT64_MAX;
}

int record_table_count(struct record_table *table, const struct outcome *outcome)
{
    table->played = one_more(table->played);
    table->won = outcome->won ? one_more(table->won) : table->won;
    table->streak = outcome->won ? one_more(table->streak) : 0;
    table->best_streak = max_int(table->best_streak, table->streak);
    const int64_t result = outcome->placeable ? outcome->record.result : NO_RESULT;
    const struct measures *measures = &outcome->measures;
    struct past_game game = {.won = outcome->won, .result = result};
    history_add(&table->recent, game);
    if (outcome->placeable) {
        game.has_trends = measures->has_trends;
        memcpy(game.trends, measures->trends, sizeof game.trends);
        history_add(&table->results, game);
    }
    table->totals =
        (struct totals){one_more(table->totals.games), sum_of(table->totals.time, measures->time),
                        sum_of(table->totals.cleared, measures->cleared)};
    if (outcome->blame != BLAME_NONE) {
        table->reviewed_losses = one_more(table->reviewed_losses);
    }
    if (outcome->blame == BLAME_PLAYER) {
        table->needless_losses = one_more(table->needless_losses);
    }
    enter_lists(table, outcome);
    return outcome->placeable ? record_table_insert(table, &outcome->record) : NO_PLACE;
}

bool record_is_same(const struct record *a, const struct record *b)
{
    return a->result == b->result && a->date == b->date && strcmp(a->name, b->name) == 0 &&
           strcmp(a->replay, b->replay) == 0;
}

static int find_among(const struct record *entries, int count, const struct record *record,
                      int start)
{
    for (int place = start; place < count; place++) {
        if (record_is_same(&entries[place], record)) {
            return place;
        }
    }
    return NO_PLACE;
}

/* The first place, from `start` on, whose entry equals `record`; or NO_PLACE. */
static int record_table_find(const struct record_table *table, const struct record *record,
                             int start)
{
    return find_among(table->entries, table->count, record, start);
}

void record_table_amend(struct record_table *table, const struct outcome *outcome)
{
    const int place = record_table_find(table, &outcome->record, 0);
    if (place != NO_PLACE && table->entries[place].stats[0] == '\0') {
        table->entries[place] = outcome->record;
        enter_lists(table, outcome);
    }
}

static bool rename_among(struct record *entries, int count, const struct record *record,
                         const char *name)
{
    const int place = find_among(entries, count, record, 0);
    if (place != NO_PLACE) {
        utf8_clean(entries[place].name, PLAYER_NAME_SIZE, name);
    }
    return place != NO_PLACE;
}

bool record_table_rename(struct record_table *table, const struct record *record, const char *name)
{
    bool found = rename_among(table->entries, table->count, record, name);
    for (int i = 0; i < table->list_count; i++) {
        found |= rename_among(table->lists[i].entries, table->lists[i].count, record, name);
    }
    return found;
}

void record_add_stat(struct record *record, const char *name, int64_t value)
{
    const size_t length = strlen(record->stats);
    snprintf(record->stats + length, STATS_SIZE - length, "%s%s=%s", length > 0 ? " " : "", name,
             number_plain(value).text);
}

bool record_stat(const struct record *record, const char *name, int64_t *value)
{
    struct record copy = *record;
    for (char *rest = copy.stats; *rest != '\0';) {
        const char *word = word_next(&rest);
        if (strncasecmp(word, name, strlen(name)) == 0 && word[strlen(name)] == '=') {
            return number_parse(word + strlen(name) + 1, 0, INT32_MAX, value);
        }
    }
    return false;
}

struct record_table *records_find(const struct records *records, const struct table_key *key)
{
    for (size_t i = 0; i < records->count; i++) {
        if (table_key_equal(&records->tables[i].key, key)) {
            return &records->tables[i];
        }
    }
    return NULL;
}

struct record_table *records_obtain(struct records *records, const struct table_key *key)
{
    struct record_table *table = records_find(records, key);
    if (table == NULL && records->count < TABLE_LIMIT) {
        RESERVE(struct record_table, records->tables, records->capacity, records->count + 1);
        table = &records->tables[records->count++];
        *table = (struct record_table){.key = *key};
    }
    return table;
}

bool records_remove(struct records *records, const struct table_key *key)
{
    const size_t before = records->count;
    records->count = 0;
    for (size_t i = 0; key != NULL && i < before; i++) {
        if (!table_key_equal(&records->tables[i].key, key)) {
            records->tables[records->count++] = records->tables[i];
        }
    }
    return records->count < before;
}

void records_free(struct records *records)
{
    free(records->tables);
    *records = (struct records){0};
}

bool record_is_paused(const struct record *record)
{
    int64_t paused = 0;
    return record_stat(record, STAT_PAUSED, &paused) && paused != 0;
}
