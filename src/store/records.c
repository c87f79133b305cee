#include "store/records.h"

#include <limits.h>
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
        .placeable = timed ? won : phase_is_over(summary.phase) && summary.score > 0,
        .record = {.result = timed ? summary.time : summary.score, .splits = summary.splits},
    };
}

static bool beats(enum ranking ranking, const struct record *a, const struct record *b)
{
    return ranking == RANKING_TIME ? a->result < b->result : a->result > b->result;
}

int record_table_insert(struct record_table *table, const struct record *record)
{
    int place = table->count;
    while (place > 0 && beats(table->key.ranking, record, &table->entries[place - 1])) {
        place--;
    }
    if (place == PLACE_LIMIT) {
        return NO_PLACE;
    }
    table->count = min_int(table->count + 1, PLACE_LIMIT);
    for (int i = table->count - 1; i > place; i--) {
        table->entries[i] = table->entries[i - 1];
    }
    table->entries[place] = *record;
    return place;
}

/* A count comes from the file, so it may be as large as a count can be. */
static int one_more(int count)
{
    return count < INT_MAX ? count + 1 : count;
}

int record_table_count(struct record_table *table, const struct outcome *outcome)
{
    table->played = one_more(table->played);
    table->won = outcome->won ? one_more(table->won) : table->won;
    table->streak = outcome->won ? one_more(table->streak) : 0;
    table->best_streak = max_int(table->best_streak, table->streak);
    const int64_t result = outcome->placeable ? outcome->record.result : NO_RESULT;
    history_add(&table->recent, (struct past_game){outcome->won, result});
    return outcome->placeable ? record_table_insert(table, &outcome->record) : NO_PLACE;
}

int record_table_find(const struct record_table *table, const struct record *record, int start)
{
    for (int place = start; place < table->count; place++) {
        const struct record *entry = &table->entries[place];
        if (entry->result == record->result && entry->date == record->date &&
            strcmp(entry->name, record->name) == 0 && strcmp(entry->replay, record->replay) == 0) {
            return place;
        }
    }
    return NO_PLACE;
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
