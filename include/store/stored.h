/*
 * A libconfig file that the program itself keeps. It carries `version = N;`.
 *
 * A missing file reads as empty. A damaged one is moved aside and reads as empty, with a notice.
 * One that cannot be read, or is of a newer format, is a failure and is left untouched.
 */
#ifndef STORE_STORED_H
#define STORE_STORED_H
#include <libconfig.h>
#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

struct stored_format {
    int version;       /* the one that we write; older ones are read too */
    size_t size_limit; /* in bytes */
    /* Refuses, as damaged, a file that parses but makes no sense. May be NULL. */
    bool (*check)(const config_setting_t *root, struct error *error);
};

/* It must stay where it is while open, because the tree points into itself. */
struct stored {
    const struct stored_format *format;
    const char *path;
    config_t tree;
    int lock;            /* -1 unless it is being changed */
    struct error notice; /* for the player: where a damaged file went; usually empty */
};

/*
 * Both need stored_close whatever they return, and leave the tree empty if they fail. `path` must
 * outlive `stored`; NULL, as from path_in for a user with no home, has nothing and takes nothing.
 */
bool stored_read(struct stored *stored, const struct stored_format *format, const char *path,
                 struct error *error);
/* Reads the file and keeps other copies of the program from changing it until stored_close. */
bool stored_edit(struct stored *stored, const struct stored_format *format, const char *path,
                 struct error *error);

config_setting_t *stored_root(const struct stored *stored);
/* After stored_edit: replaces the file with the tree, wholly or not at all. */
bool stored_commit(struct stored *stored, struct error *error);
void stored_close(struct stored *stored);

#endif
