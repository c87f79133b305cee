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

/* Gives the entries that an earlier release left without figures those of their replays. */
void record_stats_complete(const struct game *game, struct record_table *table);

/* The same on disk, so that they keep their places in the lists. It is tried again if it fails. */
void record_stats_complete_file(const struct game *game, const struct record_table *table);

/* The label of the first list of `table` that `outcome` leads, or NULL. */
const char *record_stats_new_best(const struct game *game, const struct record_table *table,
                                  const struct outcome *outcome);

#endif
