/*
 * The stored games, sorted and filtered. A game has to be read to be known, so only as many are
 * read as the order and the page call for, a few at a time.
 */
#ifndef SESSION_GAME_LIST_H
#define SESSION_GAME_LIST_H

#include <stdbool.h>

#include "core/rules.h"
#include "store/archive.h"

enum game_filter {
    SHOW_USUAL, /* all but those that were given up within a move or two */
    SHOW_WON,
    SHOW_LOST,
    SHOW_UNFINISHED,
    SHOW_EVERYTHING,
};

enum game_order {
    ORDER_NEWEST,
    ORDER_OLDEST,
    ORDER_BEST,
    ORDER_LONGEST
};

struct game_list_entry {
    struct saved_game game;
    bool read;
    bool sound; /* the rest is known only if it is */
    bool brief;
    char preset[NAME_SIZE];
    int64_t date; /* or -1 */
    enum phase phase;
    enum ranking ranking;
    millis time;
    int64_t score;
};

struct game_list_query {
    enum game_filter filter;
    const char *preset; /* NULL for all */
    enum game_order order;
};

/* A zeroed struct is empty. */
struct game_list {
    const struct rules *rules;
    struct game_list_entry *entries; /* the unfinished first; each shelf from its latest */
    size_t count;
    struct game_list_query query;
    size_t examined;
    const struct game_list_entry **found; /* in order, once game_list_search has said so */
    size_t found_count;
};

/* Lists the games anew, in place of what it held, and reads none. */
void game_list_open(struct game_list *game_list, const struct rules *rules);
void game_list_free(struct game_list *game_list);

void game_list_ask(struct game_list *game_list, struct game_list_query query);

/* Reads a few more games. Returns whether the first `count` answers, or all, are now found. */
bool game_list_search(struct game_list *game_list, size_t count);

/* How many answers there are at most. */
size_t game_list_size(const struct game_list *game_list);

#endif
