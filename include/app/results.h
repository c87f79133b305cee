/*
 * Takes results to the hall of fame, and tells the player their place. They wait in a queue for as
 * long as another copy of the program holds its lock.
 */
#ifndef APP_RESULTS_H
#define APP_RESULTS_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "session/session.h"
#include "store/records.h"
#include "sys/safe_file.h"

struct result {
    struct outcome outcome;
    bool renames; /* it has been counted, and its record is to get `name` */
    char name[PLAYER_NAME_SIZE];
    bool quiet;   /* the player already knows that files cannot be written */
    bool delayed; /* by a lock, so the player may have gone on to something else */
};

/* A zeroed struct is empty. */
struct results {
    struct result *queue;
    size_t count;
    size_t capacity;
    millis due;
    bool has_failed; /* and said so in a dialog, which it does only once */
};

/* Queues a game that is over or given up, if it is ranked. `replay` names its log, or is "". */
void results_add(struct results *results, const struct session *session, const struct seat *seat,
                 const char *replay, bool quiet);
/* Queues a new name for session->last_placed. */
void results_rename(struct results *results, struct session *session, const char *name);

/* Writes what is due. If the lock is busy, `error` says so for the player. */
enum attempt results_store(struct results *results, struct session *session, struct error *error);
/* When results_store has something to do, or NEVER. */
millis results_deadline(const struct results *results);
void results_free(struct results *results);

#endif
