/* What a game adds to its records: figures of its own, and lists of the best by those. */
#ifndef SESSION_RECORD_STATS_H
#define SESSION_RECORD_STATS_H

#include "base/buffer.h"
#include "base/json.h"
#include "core/parameter.h"
#include "core/seat.h"
#include "store/records.h"

struct game;

struct game_record_stats {
    const struct choice *lists; /* at most BEST_LIST_LIMIT */

    /* Adds the figures, the ratings and the blame of a game that is over or was given up. */
    void (*appraise)(const struct seat *seat, struct outcome *outcome);

    /* Appends up to four cells of a table's row, each after a tab. With NULL, their headings. */
    void (*write_cells)(const struct record *record, struct buffer *out);
    void (*write_json)(const struct record *record, struct json *json);
};

enum trend_unit {
    UNIT_WHOLE,
    UNIT_HUNDREDTHS,
    UNIT_PERCENT
};

/* A figure that the statistics draw over time. */
struct trend {
    const char *label; /* marked with N_() */
    enum trend_unit unit;
    bool less_is_better;
};

/* What the statistics and the list of games show beside results. */
struct game_trends {
    struct trend trends[TREND_COUNT]; /* files keep them by their place here */
    const char *cleared_label;        /* marked with N_() */
    bool has_win_rate;                /* not where starting again is part of normal play */
    /* Fills in all but the time, for a game that is over or was given up. */
    void (*measure)(const struct seat *seat, struct measures *measures);

    const char *difficulty_label; /* NULL, like the function, if all its games are alike */
    int (*difficulty)(const struct seat *seat);
};

/* How hard a game for one was, or 0. */
int record_stats_difficulty(const struct game *game, const struct seat *seat);

/* Gives the entries that an earlier release left without figures those of their replays. */
void record_stats_complete(const struct game *game, struct record_table *table);

/* The same on disk, so that they keep their places in the lists. It is tried again if it fails. */
void record_stats_complete_file(const struct game *game, const struct record_table *table);

/* The label of the first list of `table` that `outcome` leads, or NULL. */
const char *record_stats_new_best(const struct game *game, const struct record_table *table,
                                  const struct outcome *outcome);

#endif
