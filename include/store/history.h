/* The latest games of one table. A zeroed struct has none. */
#ifndef STORE_HISTORY_H
#define STORE_HISTORY_H
#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"

enum {
    HISTORY_LIMIT = 100,
    NO_RESULT = -1,
    TREND_COUNT = 2 /* the figures that a game keeps beside each result */
};

struct past_game {
    bool won;
    int64_t result;  /* milliseconds or points; NO_RESULT if it did not compete for a place */
    bool has_trends; /* not in games from before version 3 of the file */
    int trends[TREND_COUNT]; /* not negative; see struct game_trends */
};

struct history {
    struct past_game games[HISTORY_LIMIT]; /* the oldest first */
    int count;
};

/* Once it is full, the oldest game goes. */
void history_add(struct history *history, struct past_game game);
/* The wins among `count` games from `first` on. */
int history_wins(const struct history *history, int first, int count);

/* The latest games that have a result, at most `limit` of them. */
struct history history_results(const struct history *history, int limit);

/* The text form is a word for each game: "won:12345 lost lost:900", or with its trends
 * "won:12345:163:80". */
void history_write(const struct history *history, struct buffer *out);
/* Reads untrusted text. */
bool history_parse(struct history *history, const char *text);

#endif
