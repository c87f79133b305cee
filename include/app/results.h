/*
 * Takes each result to the hall of fame exactly once, and tells the player their place. A result
 * waits in a queue while the records are locked or cannot be written. Its log stays pending until
 * it has been counted, so that whatever stops the program, a later start can count it.
 */
#ifndef APP_RESULTS_H
#define APP_RESULTS_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "core/daily.h"
#include "session/session.h"
#include "store/live_log.h"
#include "store/records.h"
#include "sys/safe_file.h"

struct result {
    struct outcome outcome;
    bool enters_records;
    struct daily_attempt daily; /* its day is NO_DAY unless the game was a first attempt */
    struct live_log log;        /* pending, unless the game has no file */
    bool renames;               /* it has been counted, and its record is to get `name` */
    char name[PLAYER_NAME_SIZE];
    bool asks_no_name; /* since another game or another dialog comes at once */
    bool delayed;      /* so the player may have gone on to something else */
    bool failed;       /* and the player has been told */
};

enum {
    RESULT_LIMIT = 64 /* in the queue; the logs of further ones are left to a later start */
};

struct results {
    struct syncer *syncer;
    struct result *queue;
    size_t count;
    size_t capacity;
    millis due;      /* when to try them next, or NEVER */
    bool has_failed; /* and said so in a dialog, which it does only once */
};

struct results results_open(struct syncer *syncer);
/* Leaves the logs of those that are still waiting to a later start. */
void results_close(struct results *results, const struct session *session);

/* False for a game that the hall of fame has no place for. It must be over or given up. */
bool results_prepare(struct result *result, const struct session *session, const struct seat *seat);
/* Takes over the result's log. */
void results_add(struct results *results, const struct session *session,
                 const struct result *result);
/* Queues a new name for session->last_placed. */
void results_rename(struct results *results, struct session *session, const char *name);

/* Tries all that are waiting. If the lock is busy, `error` says so. */
enum attempt results_store(struct results *results, struct session *session, struct error *error);

#endif
