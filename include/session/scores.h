/* The hall of fame as people see it: which tables there are, in what order, and in what words. */
#ifndef SESSION_SCORES_H
#define SESSION_SCORES_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/number.h"
#include "core/seat.h"
#include "session/game.h"
#include "store/records.h"
#include "ui/page.h"

/* A date is in seconds since 1970. One that is out of range gives "-". */

/* "2026-12-25" and "2026-12-25 12:00", in local time. */
struct numeral date_day(int64_t date);
struct numeral date_minute(int64_t date);
/* "2026-12-25T12:00:00Z" */
struct numeral date_universal(int64_t date);

struct scores_table {
    struct record_table records;
    char *title; /* "Beginner", or "Classic (Start level 5)" if the rules are not the usual ones */
};

/* A zeroed struct has no tables. */
struct scores {
    struct scores_table *tables;
    size_t count;
    size_t capacity;
};

/* The table that a game belongs in, were it ranked. False if there is none. */
bool scores_key_of(const struct game *game, const struct seat *seat, struct table_key *key);

/*
 * Reads the records into `hall`, in place of what it held. Each preset has a table, even an empty
 * one, and so has `wanted` unless it is NULL. If the file cannot be read, all of them are empty.
 * `note` is that of record_file_read.
 */
bool scores_load(struct scores *scores, const struct game *game, const struct config *config,
                 const struct table_key *wanted, struct error *note);
/* The index of a table, or -1. */
int scores_find(const struct scores *scores, const struct table_key *key);
void scores_free(struct scores *scores);

/* The table that a game belongs in. It is empty if there is none, or it cannot be read. */
struct record_table scores_records_of(const struct game *game, const struct seat *seat);
struct record_table scores_read_table(const struct game *game, const struct table_key *key);

/* Seconds or points. */
struct numeral scores_result(enum ranking ranking, int64_t result);
/* Entries in the order of their places. They point into their table. */
struct placings {
    enum ranking ranking;
    const struct record *entries;
    int count;
};

/* Those of one of the table's best lists, or with NULL its own. */
struct placings scores_placings(const struct record_table *table, const char *list);

/* Adds a heading and a row for each entry. The one in place `marked` stands out. */
void scores_write_entries(const struct game *game, struct placings placings, int marked,
                          struct page *page);

/* A mode that is played for points may have no end but a loss. */
bool scores_counts_wins(const struct record_table *table);
void scores_write_counts(const struct record_table *table, struct page *page);

#endif
