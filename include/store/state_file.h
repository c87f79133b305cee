/*
 * A libconfig file that the program itself keeps. It carries `version = N;`.
 *
 * A missing file reads as empty. A damaged one is moved aside and reads as empty, with a notice.
 * One that cannot be read, or is of a newer format, is a failure and is left untouched.
 */
#ifndef STORE_STATE_FILE_H
#define STORE_STATE_FILE_H
#include <libconfig.h>
#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "sys/safe_file.h"

struct state_file_format {
    int version;       /* the one that we write; older ones are read too */
    size_t size_limit; /* in bytes */
    /* Refuses, as damaged, a file that parses but makes no sense. May be NULL. */
    bool (*check)(const config_setting_t *root, struct error *error);
    bool is_precious; /* others depend on it, so damage is a failure, and the file stays to be
                         mended */
};

/* It must stay where it is while open, because the tree points into itself. */
struct state_file {
    const struct state_file_format *format;
    const char *path;
    config_t tree;
    int lock;            /* -1 unless it is being changed */
    struct error notice; /* for the player: where a damaged file went; usually empty */
};

/*
 * Both need state_file_close whatever they return, and leave the tree empty if they fail. `path`
 * must outlive `stored`; NULL, as from path_in for a user with no home, has nothing and takes
 * nothing.
 */
bool state_file_read(struct state_file *file, const struct state_file_format *format,
                     const char *path, struct error *error);
/* Reads the file and keeps other copies of the program from changing it until state_file_close. */
enum attempt state_file_edit(struct state_file *file, const struct state_file_format *format,
                             const char *path, struct error *error);

/* The same, but it waits for the lock as file_await_lock does. */
bool state_file_await(struct state_file *file, const struct state_file_format *format,
                      const char *path, struct error *error);
config_setting_t *state_file_root(const struct state_file *file);
/* After state_file_edit: replaces the file with the tree, wholly or not at all. */
bool state_file_commit(struct state_file *file, struct error *error);
void state_file_close(struct state_file *file);

#endif
