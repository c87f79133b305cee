/* The tables of the hall of fame, in memory. A zeroed struct records has none. */
#ifndef STORE_RECORDS_H
#define STORE_RECORDS_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "core/header.h"
#include "core/parameter.h"
#include "core/rules.h"
#include "store/config.h"
#include "store/history.h"

enum {
    PLACE_LIMIT = 10,
    NO_PLACE = -1,
    TABLE_LIMIT = 128,
    CUSTOM_TABLE_LIMIT = 96, /* with so many tables, no further custom game gets one */
    TABLE_RULES_SIZE = 1024,
    REPLAY_NAME_SIZE = 64,
    STATS_SIZE = 96,
    BEST_LIST_LIMIT = 3,
    LIST_NAME_SIZE = 16
};

/* Games compete only if all of this agrees. */
struct table_key {
    char preset[NAME_SIZE];
    /*
     * "height=16 width=30": the parameters that differ from their fallbacks, in order of
     * name. So a parameter that a later release adds leaves the old keys as they are.
     */
    char rules[TABLE_RULES_SIZE];
    enum ranking ranking;
};

/* Among the stats of every game whose log tells: 1 if its clock was ever stopped, or else 0. */
#define STAT_PAUSED "paused"

struct record {
    char name[PLAYER_NAME_SIZE];   /* empty for an anonymous player */
    int64_t result;                /* milliseconds or points, by the table's ranking */
    int64_t date;                  /* seconds since 1970 */
    char replay[REPLAY_NAME_SIZE]; /* names the game's log, or is empty */
    struct splits splits;
    char stats[STATS_SIZE]; /* the game's own, as in "clicks=45 paused=0"; or empty */
    int64_t rating;         /* in a best list, where the higher is better */
};

/* The best of a table's games by another measure than its ranking. */
struct best_list {
    char name[LIST_NAME_SIZE];
    struct record entries[PLACE_LIMIT]; /* the best first */
    int count;
};

/* Sums over a table's games. Those from before version 3 of the file are not among them. */
struct totals {
    int games;
    millis time;
    int64_t cleared; /* in the game's own unit, such as lines */
};

/* What the statistics keep of one game. */
struct measures {
    millis time;
    int cleared;
    bool has_trends;
    int trends[TREND_COUNT];
};

struct record_table {
    struct table_key key;
    struct record entries[PLACE_LIMIT]; /* the best first */
    int count;
    int played;
    int won;
    int streak; /* wins since the last loss */
    int best_streak;
    struct history recent;
    struct history results; /* only games that have one, so it reaches further back */
    struct totals totals;
    int reviewed_losses;
    int needless_losses;
    struct best_list lists[BEST_LIST_LIMIT];
    int list_count;
};

struct records {
    struct record_table *tables;
    size_t count;
    size_t capacity;
};

struct rating {
    const char *list; /* a name that lasts */
    int64_t value;    /* not negative */
};

enum blame {
    BLAME_NONE, /* it was no loss, or the game cannot tell */
    BLAME_LUCK,
    BLAME_PLAYER
};

/* What one ranked game adds to its table. */
struct outcome {
    struct table_key key;
    bool won;
    bool placeable; /* `record` competes for a place */
    struct record record;
    struct rating ratings[BEST_LIST_LIMIT]; /* for the lists that it competes in */
    int rating_count;
    enum blame blame;
    struct measures measures;
};

/* "time" or "score", as files and JSON have it. */
const char *ranking_name(enum ranking ranking);

/* The key of games with this header. False if they are not ranked by anything. */
bool table_key_make(struct table_key *key, const struct header *header, struct schema schema,
                    enum ranking ranking);
bool table_key_equal(const struct table_key *a, const struct table_key *b);
/* The rules as a header, which the caller frees. */
struct header table_key_rules(const struct table_key *key);

/* With no name and no date. A game that is not over was given up: it is lost, with its score. */
struct outcome outcome_of(const struct table_key *key, struct summary summary);

/* Puts a record below all that are as good. Returns its place, from 0, or NO_PLACE. */
int record_table_insert(struct record_table *table, const struct record *record);
/* The same for one of its best lists. */
void record_table_rate(struct record_table *table, const struct record *record,
                       struct rating rating);

/* Counts a game, and returns its place or NO_PLACE. */
int record_table_count(struct record_table *table, const struct outcome *outcome);

/* Gives an entry that has no figures those of its game, and lets it compete in the lists. */
void record_table_amend(struct record_table *table, const struct outcome *outcome);

/* Renames that record wherever it has a place. Returns whether it has any. */
bool record_table_rename(struct record_table *table, const struct record *record, const char *name);

/* NULL if no game has entered it yet. */
const struct best_list *record_table_list(const struct record_table *table, const char *name);

bool record_is_paused(const struct record *record);
bool record_is_same(const struct record *a, const struct record *b);
void record_add_stat(struct record *record, const char *name, int64_t value);
/* False if it has no such figure. */
bool record_stat(const struct record *record, const char *name, int64_t *value);

/* NULL if there is no such table. Valid until `records` changes. */
struct record_table *records_find(const struct records *records, const struct table_key *key);
/*
 * The same, but it adds the table if need be. NULL if there are TABLE_LIMIT others, which
 * are never dropped to make room.
 */
struct record_table *records_obtain(struct records *records, const struct table_key *key);
/* Removes one table, or all of them if `key` is NULL. Returns whether there was any. */
bool records_remove(struct records *records, const struct table_key *key);
void records_free(struct records *records);

#endif
