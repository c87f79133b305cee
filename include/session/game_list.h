/*
 * The stored games, sorted and filtered. One that the index does not know has to be replayed, so
 * only as many of those are read as the order and the page call for, a few at a time.
 */
#ifndef SESSION_GAME_LIST_H
#define SESSION_GAME_LIST_H

#include <stdbool.h>

#include "session/game.h"
#include "store/archive.h"
#include "store/game_index.h"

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
    ORDER_BEST, /* from here on, every game has to be known */
    ORDER_LONGEST
};

struct game_list_query {
    enum game_filter filter;
    const char *preset; /* NULL for all */
    enum game_order order;
};

/* A zeroed struct is empty. */
struct game_list {
    const struct game *game;
    struct game_facts *entries; /* the unfinished first; each shelf from its latest */
    bool *tried;                /* for each, whether its file has been read */
    size_t count;
    struct game_list_query query;
    size_t unread;                   /* those that are neither known nor tried */
    size_t next_unread;              /* where a sort goes on reading */
    bool is_stale;                   /* `found` has to be worked out again */
    const struct game_facts **found; /* in order. An unread game is among them until it is read. */
    size_t found_count;
};

/* Lists the games anew, in place of what it held, and reads only the index. */
void game_list_open(struct game_list *game_list, const struct game *game);
void game_list_free(struct game_list *game_list);

void game_list_ask(struct game_list *game_list, struct game_list_query query);

/*
 * Reads a few more games. Returns whether the page of `count` answers from number `first` on is now
 * known. If there are too few, `first` moves back to the last page.
 */
bool game_list_search(struct game_list *game_list, size_t *first, size_t count);

#endif
