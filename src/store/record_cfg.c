#include "store/record_cfg.h"

#include <limits.h>
#include <strings.h>

#include "base/language.h"
#include "base/number.h"
#include "base/utf8.h"
#include "sys/cfg.h"

/* The last second of the year 9999. */
#define DATE_LIMIT INT64_C(253402300799)

static bool refuse(const config_setting_t *group, const char *name, struct error *error)
{
    return error_set(error, _("line %u: \"%s\" is missing or wrong"),
                     config_setting_source_line(group), name);
}

/* An absent text is empty. */
static void take_text(const config_setting_t *group, const char *name, char *out, size_t size)
{
    const char *text = cfg_text(group, name);
    utf8_clean(out, size, text != NULL ? text : "");
}

static bool take_number(const config_setting_t *group, const char *name, int64_t high,
                        int64_t *value, struct error *error)
{
    return cfg_number(group, name, 0, high, value) || refuse(group, name, error);
}

static bool take_count(const config_setting_t *group, const char *name, int *count,
                       struct error *error)
{
    int64_t value = 0;
    const bool taken = take_number(group, name, INT_MAX, &value, error);
    *count = (int)value;
    return taken;
}

/* A list of at most `limit` elements, or NULL. */
static const config_setting_t *take_list(const config_setting_t *group, const char *name, int limit,
                                         struct error *error)
{
    const config_setting_t *list = cfg_member(group, name);
    if (list == NULL || !config_setting_is_list(list) || config_setting_length(list) > limit) {
        refuse(list != NULL ? list : group, name, error);
        return NULL;
    }
    return list;
}

static bool read_key(const config_setting_t *group, struct table_key *key, struct error *error)
{
    take_text(group, "preset", key->preset, sizeof key->preset);
    take_text(group, "rules", key->rules, sizeof key->rules);
    if (key->preset[0] == '\0') {
        return refuse(group, "preset", error);
    }
    const char *ranking = cfg_text(group, "ranking");
    const bool timed = ranking != NULL && strcasecmp(ranking, ranking_name(RANKING_TIME)) == 0;
    const bool scored = ranking != NULL && strcasecmp(ranking, ranking_name(RANKING_SCORE)) == 0;
    key->ranking = timed ? RANKING_TIME : RANKING_SCORE;
    return timed || scored || refuse(group, "ranking", error);
}

/* Most entries have none. */
static bool read_splits(const config_setting_t *entry, struct splits *splits, struct error *error)
{
    if (cfg_member(entry, "splits") == NULL) {
        return true;
    }
    const config_setting_t *list = take_list(entry, "splits", SPLIT_LIMIT, error);
    bool read = list != NULL;
    for (int i = 0; read && i < config_setting_length(list); i++) {
        struct buffer text = {0};
        cfg_write_value(config_setting_get_elem(list, (unsigned)i), &text);
        read = number_parse(buffer_text(&text), 0, INT32_MAX, &splits->at[splits->count++]) ||
               refuse(list, "splits", error);
        buffer_free(&text);
    }
    return read;
}

static bool read_entry(const config_setting_t *entry, struct record *record, struct error *error)
{
    *record = (struct record){0};
    take_text(entry, "name", record->name, sizeof record->name);
    take_text(entry, "replay", record->replay, sizeof record->replay);
    take_text(entry, "figures", record->stats, sizeof record->stats);
    return take_number(entry, "result", INT64_MAX, &record->result, error) &&
           take_number(entry, "date", DATE_LIMIT, &record->date, error) &&
           read_splits(entry, &record->splits, error);
}

/* Into the best list `name`, or with NULL into the table itself. */
static bool read_entries(const config_setting_t *group, const char *name,
                         struct record_table *table, struct error *error)
{
    const config_setting_t *list = take_list(group, "entries", PLACE_LIMIT, error);
    for (int i = 0; list != NULL && i < config_setting_length(list); i++) {
        const config_setting_t *entry = config_setting_get_elem(list, (unsigned)i);
        struct record record;
        struct rating rating = {name, 0};
        if (!read_entry(entry, &record, error) ||
            (name != NULL && !take_number(entry, "rating", INT64_MAX, &rating.value, error))) {
            return false;
        }
        if (name != NULL) {
            record_table_rate(table, &record, rating);
        } else {
            record_table_insert(table, &record);
        }
    }
    return list != NULL;
}

/* They may be absent. */
static bool read_lists(const config_setting_t *group, struct record_table *table,
                       struct error *error)
{
    if (cfg_member(group, "lists") == NULL) {
        return true;
    }
    const config_setting_t *lists = take_list(group, "lists", BEST_LIST_LIMIT, error);
    bool read = lists != NULL;
    for (int i = 0; read && i < config_setting_length(lists); i++) {
        const config_setting_t *list = config_setting_get_elem(lists, (unsigned)i);
        char name[LIST_NAME_SIZE];
        take_text(list, "name", name, sizeof name);
        read =
            name[0] != '\0' ? read_entries(list, name, table, error) : refuse(list, "name", error);
    }
    return read;
}

/* It may be absent. */
static bool read_history(const config_setting_t *group, const char *name, struct history *history,
                         struct error *error)
{
    const config_setting_t *member = cfg_member(group, name);
    const char *text = cfg_text(group, name);
    return member == NULL || (text != NULL && history_parse(history, text)) ||
           refuse(member, name, error);
}

/* Version 1 has no assessed losses, and no results but those among the recent games. */
static bool read_statistics(const config_setting_t *group, struct record_table *table,
                            struct error *error)
{
    if (!read_history(group, "recent", &table->recent, error)) {
        return false;
    }
    table->results = history_results(&table->recent, HISTORY_LIMIT);
    return read_history(group, "results", &table->results, error) &&
           (cfg_member(group, "judged_losses") == NULL ||
            (take_count(group, "judged_losses", &table->reviewed_losses, error) &&
             take_count(group, "needless_losses", &table->needless_losses, error)));
}

/* Versions 1 and 2 have none. */
static bool read_totals(const config_setting_t *group, struct totals *totals, struct error *error)
{
    return cfg_member(group, "total_games") == NULL ||
           (take_count(group, "total_games", &totals->games, error) &&
            take_number(group, "total_time", INT64_MAX, &totals->time, error) &&
            take_number(group, "total_cleared", INT64_MAX, &totals->cleared, error));
}

static bool read_table(const config_setting_t *group, struct records *records, struct error *error)
{
    struct table_key key = {0};
    if (!read_key(group, &key, error)) {
        return false;
    }
    if (records_find(records, &key) != NULL) {
        return error_set(error, _("line %u: this table is there twice"),
                         config_setting_source_line(group));
    }
    struct record_table *table = records_obtain(records, &key);
    return take_count(group, "played", &table->played, error) &&
           take_count(group, "won", &table->won, error) &&
           take_count(group, "streak", &table->streak, error) &&
           take_count(group, "best_streak", &table->best_streak, error) &&
           read_statistics(group, table, error) && read_totals(group, &table->totals, error) &&
           read_entries(group, NULL, table, error) && read_lists(group, table, error);
}

bool record_cfg_read(const config_setting_t *root, struct records *records, struct error *error)
{
    *records = (struct records){0};
    if (cfg_member(root, "tables") == NULL) {
        return true;
    }
    const config_setting_t *list = take_list(root, "tables", TABLE_LIMIT, error);
    for (int i = 0; list != NULL && i < config_setting_length(list); i++) {
        if (!read_table(config_setting_get_elem(list, (unsigned)i), records, error)) {
            return false;
        }
    }
    return list != NULL;
}

static void write_splits(config_setting_t *entry, const struct splits *splits)
{
    if (splits->count == 0) {
        return;
    }
    config_setting_t *list = cfg_put(entry, "splits", CONFIG_TYPE_LIST);
    for (int i = 0; i < splits->count; i++) {
        cfg_put_number(list, NULL, splits->at[i]);
    }
}

static void write_history(config_setting_t *group, const char *name, const struct history *history)
{
    struct buffer text = {0};
    history_write(history, &text);
    cfg_put_text(group, name, buffer_text(&text));
    buffer_free(&text);
}

static void write_entries(config_setting_t *group, const struct record *entries, int count,
                          bool rated)
{
    config_setting_t *list = cfg_put(group, "entries", CONFIG_TYPE_LIST);
    for (const struct record *record = entries; record < entries + count; record++) {
        config_setting_t *entry = cfg_put(list, NULL, CONFIG_TYPE_GROUP);
        cfg_put_text(entry, "name", record->name);
        cfg_put_number(entry, "result", record->result);
        cfg_put_number(entry, "date", record->date < DATE_LIMIT ? record->date : DATE_LIMIT);
        cfg_put_text(entry, "replay", record->replay);
        write_splits(entry, &record->splits);
        if (record->stats[0] != '\0') {
            cfg_put_text(entry, "figures", record->stats);
        }
        if (rated) {
            cfg_put_number(entry, "rating", record->rating);
        }
    }
}

static void write_table(config_setting_t *group, const struct record_table *table)
{
    cfg_put_text(group, "preset", table->key.preset);
    cfg_put_text(group, "rules", table->key.rules);
    cfg_put_text(group, "ranking", ranking_name(table->key.ranking));
    cfg_put_number(group, "played", table->played);
    cfg_put_number(group, "won", table->won);
    cfg_put_number(group, "streak", table->streak);
    cfg_put_number(group, "best_streak", table->best_streak);
    cfg_put_number(group, "judged_losses", table->reviewed_losses);
    cfg_put_number(group, "needless_losses", table->needless_losses);
    cfg_put_number(group, "total_games", table->totals.games);
    cfg_put_number(group, "total_time", table->totals.time);
    cfg_put_number(group, "total_cleared", table->totals.cleared);
    write_history(group, "recent", &table->recent);
    write_history(group, "results", &table->results);
    write_entries(group, table->entries, table->count, false);
    config_setting_t *lists = cfg_put(group, "lists", CONFIG_TYPE_LIST);
    for (int i = 0; i < table->list_count; i++) {
        config_setting_t *list = cfg_put(lists, NULL, CONFIG_TYPE_GROUP);
        cfg_put_text(list, "name", table->lists[i].name);
        write_entries(list, table->lists[i].entries, table->lists[i].count, true);
    }
}

void record_cfg_write(config_setting_t *root, const struct records *records)
{
    config_setting_t *list = cfg_put(root, "tables", CONFIG_TYPE_LIST);
    for (size_t i = 0; i < records->count; i++) {
        write_table(cfg_put(list, NULL, CONFIG_TYPE_GROUP), &records->tables[i]);
    }
}
