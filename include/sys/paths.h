/* Where a program keeps its files, by the XDG base directory rules. */
#ifndef SYS_PATHS_H
#define SYS_PATHS_H

#include <stdbool.h>

#include "base/error.h"

enum place {
    PLACE_CONFIG, /* what the user writes */
    PLACE_DATA,   /* what is worth a backup: records and games */
    PLACE_STATE,  /* what the menus changed */
};

/* "BASE/program/name", which the caller frees; NULL if the user has no home. Nothing is made. */
char *path_in(enum place place, const char *program, const char *name);
/* "directory/name", which the caller frees. */
char *path_join(const char *directory, const char *name);
/* The user's home directory, or NULL. */
const char *path_home(void);

/* Makes the directories that lead to `path`, private to the user. */
bool path_make_parents(const char *path, struct error *error);

/* How a message names a file: by its path, or after paths_hide by its own name alone. */
const char *path_shown(const char *path);
/* For a visitor of an arcade, to whom the server's folders mean nothing. It cannot be undone. */
void paths_hide(void);
/* Makes "FILE: cause" of an errno, and returns false. */
bool path_fail(const char *path, int number, struct error *error);

#endif
