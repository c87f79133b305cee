/*
 * A player's filed.cfg: which of their logs have been taken to the leaderboards, and which of their
 * results the owner has removed. Its lock is held for as long as their entries are being changed.
 */
#ifndef ARCADE_STORE_FILED_H
#define ARCADE_STORE_FILED_H

#include "arcade/store/players.h"
#include "store/state_file.h"

/* It must stay where it is while open. */
struct filed {
    struct short_path folder;
    struct short_path path;
    struct state_file file;
    const char **logs; /* those that the stored file lists, in order */
    size_t log_count;
    bool is_new; /* there was no file */
    bool changed;
};

/* It needs filed_close whatever this returns. */
bool filed_open(struct filed *filed, const struct player *player, struct error *error);
/* Stores the changes, if there are any. It forgets the logs that have been deleted. */
bool filed_commit(struct filed *filed, struct error *error);
void filed_close(struct filed *filed);

/* A log is named by its path in the player's folder. */
bool filed_has_log(const struct filed *filed, const char *log);
void filed_add_log(struct filed *filed, const char *log);

bool filed_is_removed(const struct filed *filed, const char *id);
void filed_add_removed(struct filed *filed, const char *id);

#endif
