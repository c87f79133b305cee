/* The list of unfinished and recent games. */
#ifndef SCREENS_GAMES_H
#define SCREENS_GAMES_H
#include <stdbool.h>
#include <stddef.h>

#include "store/archive.h"
#include "ui/dialog.h"

struct app;

enum {
    GAMES_PER_PAGE = 12
};

/* Only the games on the page are read, so the length of the list costs next to nothing. */
struct games_list {
    struct saved_games games; /* those on the page */
    size_t total;
    size_t first;               /* on the page */
    char *rows[GAMES_PER_PAGE]; /* NULL past the end of the list */
    bool scored;                /* one of them has a score */
};

void games_open(struct app *app);
/* Opens the replay of this name, which is untrusted, or says in `dialog` why it cannot. */
void games_watch(struct app *app, const char *name, struct dialog *dialog);

#endif
