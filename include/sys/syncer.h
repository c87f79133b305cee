/*
 * A thread that brings files to the disk, so that nobody else waits for one. It starts with the
 * first request and sleeps while there is none.
 */
#ifndef SYS_SYNCER_H
#define SYS_SYNCER_H
#include <stdbool.h>

enum {
    SYNC_INTERVAL = 1 /* seconds for which requests are gathered after a round */
};

struct syncer;

struct syncer *syncer_create(void);
/* Finishes what was asked for first. */
void syncer_destroy(struct syncer *syncer);

/* Asks for a file and its name to be made durable. A file that has gone by then is passed over. */
void syncer_request(struct syncer *syncer, const char *path);
/* Once all that was requested is durable, removes `path` and closes `descriptor`. */
void syncer_retire(struct syncer *syncer, const char *path, int descriptor);
/* Waits until nothing is left to do. */
void syncer_drain(struct syncer *syncer);

#endif
