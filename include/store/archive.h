/* Where the logs of games are kept. Replays have their own folder, which a start never lists. */
#ifndef STORE_ARCHIVE_H
#define STORE_ARCHIVE_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "store/records.h"

enum shelf {
    SHELF_UNFINISHED, /* games that are being played, or can be continued */
    SHELF_PENDING,    /* games on their way to the replays: yet to be counted, or matches in play */
    SHELF_FORFEITED,  /* likewise, but they count as they stand even if their ends are missing */
    SHELF_REPLAYS,    /* games that are over or were given up */
};

enum {
    NANOS_PER_SECOND = 1000000000,
    UNFINISHED_LIMIT = 100
};

struct saved_game {
    enum shelf shelf;
    char name[REPLAY_NAME_SIZE];
    int64_t left_at; /* when its file was last written, in nanoseconds; 0 for a replay */
};

/* A zeroed struct is empty. */
struct saved_games {
    struct saved_game *items;
    size_t count;
    size_t capacity;
};

/* A name that no other game has. Unless it is an unfinished game's, it sorts after all replays. */
struct saved_game archive_new_game(const char *program, enum shelf shelf);
/* When a game got its name, in seconds since 1970; 0 if somebody else named it. */
int64_t archive_date(const struct saved_game *game);
/* A `left_at` for now, which is after that of every unfinished game. */
int64_t archive_left_now(const char *program);
/* The caller frees it. NULL if the user has no home, or if the name is not that of a log. */
char *archive_path(const char *program, const struct saved_game *game);

/* Appends the games of a shelf, the latest first. It opens none of them. */
void archive_list(const char *program, enum shelf shelf, struct saved_games *games);
/* Appends the latest `count` of them, at least one, and needs memory for no more. */
void archive_list_latest(const char *program, enum shelf shelf, size_t count,
                         struct saved_games *games);
/* The latest first. */
void saved_games_sort(struct saved_games *games);
void saved_games_free(struct saved_games *games);

#endif
