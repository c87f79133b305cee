#include "arcade/store/tables.h"

#include <glob.h>
#include <libgen.h>
#include <sha2.h>
#include <string.h>
#include <unistd.h>

#include "base/number.h"
#include "session/scores.h"
#include "store/config_value.h"
#include "store/state_file.h"
#include "sys/cfg.h"
#include "sys/files.h"

#define ENTRIES "entries"

static const struct state_file_format format = {
    .version = 1, .size_limit = 262144, .is_precious = true};

struct period period_of(enum span span, int64_t date)
{
    struct period period = {"all"};
    if (span != SPAN_ALL_TIME) {
        const size_t length = strlen(span == SPAN_MONTH ? "2026-12" : "2026-12-25");
        memcpy(period.text, date_universal(date).text, length);
    }
    return period;
}

struct short_path period_folder(struct period period)
{
    return short_path("tables/%s", period.text);
}

static struct short_path table_path(struct period period, const char *name)
{
    return short_path("%s/%s.cfg", period_folder(period).text, name);
}

/* Of an entry in the table at `path`. */
static struct short_path log_path(struct short_path path, const struct entry *entry)
{
    return short_path("%s/%s.log", dirname(path.text), entry->id);
}

struct short_path entry_log(struct period period, const struct entry *entry)
{
    return log_path(table_path(period, ""), entry);
}

bool result_id_is_sound(const char *id)
{
    return strlen(id) == RESULT_ID_LENGTH && strspn(id, "0123456789abcdef") == RESULT_ID_LENGTH;
}

static void take_entries(const struct state_file *file, struct table *table)
{
    const config_setting_t *list = cfg_list(state_file_root(file), ENTRIES);
    table->count = 0;
    for (int i = 0; i < config_setting_length(list) && table->count < TABLE_PLACES; i++) {
        const config_setting_t *node = node_at(list, i);
        struct entry *entry = &table->entries[table->count];
        cfg_copy_text(node, "name", entry->name, sizeof entry->name);
        cfg_copy_text(node, "id", entry->id, sizeof entry->id);
        entry->result = cfg_count(node, "result", INT64_MAX);
        entry->date = cfg_count(node, "date", INT64_MAX);
        table->count += result_id_is_sound(entry->id);
    }
}

static bool commit_entries(struct state_file *file, const struct table *table, struct error *error)
{
    config_setting_t *list = cfg_put(state_file_root(file), ENTRIES, CONFIG_TYPE_LIST);
    for (int i = 0; i < table->count; i++) {
        config_setting_t *node = cfg_put(list, NULL, CONFIG_TYPE_GROUP);
        cfg_put_text(node, "name", table->entries[i].name);
        cfg_put_number(node, "result", table->entries[i].result);
        cfg_put_number(node, "date", table->entries[i].date);
        cfg_put_text(node, "id", table->entries[i].id);
    }
    return state_file_commit(file, error);
}

static bool read_at(struct short_path path, struct table *table, struct error *error)
{
    struct state_file file;
    const bool read = state_file_read(&file, &format, path.text, error);
    take_entries(&file, table);
    state_file_close(&file);
    return read;
}

bool table_read(struct period period, const char *name, struct table *table, struct error *error)
{
    return read_at(table_path(period, name), table, error);
}

struct entry entry_make(const char *name, int64_t result, int64_t date, const struct buffer *log)
{
    struct entry entry = {.result = result, .date = date};
    char digest[SHA256_DIGEST_STRING_LENGTH];
    snprintf(entry.name, sizeof entry.name, "%s", name);
    memcpy(entry.id, SHA256Data((const uint8_t *)log->bytes, log->length, digest),
           RESULT_ID_LENGTH);
    return entry;
}

/* Puts `entry` below all that are as good. `ousted` gets the one that has to go for it, if any. */
static int insert(struct table *table, enum ranking ranking, const struct entry *entry,
                  struct entry *ousted)
{
    int place = 0;
    while (place < table->count &&
           !ranking_prefers(ranking, entry->result, table->entries[place].result)) {
        place++;
    }
    int last = 0; /* of the places that change: the player's own, or the end */
    while (last < min_int(table->count, TABLE_PLACES - 1) &&
           strcmp(table->entries[last].name, entry->name) != 0) {
        last++;
    }
    if (place > last) {
        return NO_PLACE;
    }
    if (last < table->count) {
        *ousted = table->entries[last];
    } else {
        table->count++;
    }
    memmove(&table->entries[place + 1], &table->entries[place],
            (size_t)(last - place) * sizeof *entry);
    table->entries[place] = *entry;
    return place;
}

bool table_would_take(struct period period, const char *name, enum ranking ranking,
                      const struct entry *entry)
{
    const struct short_path path = table_path(period, name);
    struct table table;
    struct entry ousted;
    struct error ignored;
    return file_exists(path.text) && read_at(path, &table, &ignored) &&
           insert(&table, ranking, entry, &ousted) != NO_PLACE;
}

bool table_file(struct period period, const char *name, enum ranking ranking,
                const struct entry *entry, const struct buffer *log, int *place,
                struct error *error)
{
    const struct short_path path = table_path(period, name);
    struct state_file file;
    struct table table;
    struct entry ousted = {.id = ""};
    bool filed = state_file_await(&file, &format, path.text, error);
    take_entries(&file, &table);
    *place = insert(&table, ranking, entry, &ousted);
    if (filed && *place != NO_PLACE) {
        filed = file_replace_locked(log_path(path, entry).text, log->bytes, log->length, error) &&
                commit_entries(&file, &table, error);
        unlink(log_path(path, filed ? &ousted : entry).text);
    }
    state_file_close(&file);
    return filed;
}

bool tables_find_log(const char *id, struct short_path *path)
{
    glob_t logs = {0};
    const bool found =
        result_id_is_sound(id) && glob(short_path("tables/*/%s.log", id).text, 0, NULL, &logs) == 0;
    if (found) {
        *path = short_path("%s", logs.gl_pathv[0]);
    }
    globfree(&logs);
    return found;
}

struct entry tables_find_entry(const char *id)
{
    glob_t files = {0};
    struct entry found = {.name = ""};
    glob("tables/*/*.cfg", 0, NULL, &files);
    for (size_t i = 0; i < files.gl_pathc && found.name[0] == '\0'; i++) {
        struct table table;
        struct error ignored;
        read_at(short_path("%s", files.gl_pathv[i]), &table, &ignored);
        for (int place = 0; place < table.count; place++) {
            if (strcmp(table.entries[place].id, id) == 0) {
                found = table.entries[place];
            }
        }
    }
    globfree(&files);
    return found;
}

/* A table has one such entry at most. */
static bool remove_from(struct short_path path, enum removal by, const char *wanted, int *count,
                        struct error *error)
{
    struct state_file file;
    struct table table;
    bool done = state_file_await(&file, &format, path.text, error);
    take_entries(&file, &table);
    for (int i = 0; done && i < table.count; i++) {
        const struct entry entry = table.entries[i];
        if (strcmp(by == REMOVE_BY_ID ? entry.id : entry.name, wanted) == 0) {
            memmove(&table.entries[i], &table.entries[i + 1],
                    (size_t)(--table.count - i) * sizeof entry);
            done = commit_entries(&file, &table, error);
            *count += done;
            if (done) {
                unlink(log_path(path, &entry).text);
            }
        }
    }
    state_file_close(&file);
    return done;
}

bool tables_remove(enum removal by, const char *wanted, int *count, struct error *error)
{
    glob_t files = {0};
    bool done = true;
    *count = 0;
    glob("tables/*/*.cfg", 0, NULL, &files);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        done = remove_from(short_path("%s", files.gl_pathv[i]), by, wanted, count, error) && done;
    }
    globfree(&files);
    return done;
}
