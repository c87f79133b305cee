/*
 * A place in a log that can be moved either way. A fixed number of snapshots keeps every seek short
 * and the memory bounded, however long the game was.
 */
#ifndef CORE_PLAYHEAD_H
#define CORE_PLAYHEAD_H
#include <stddef.h>

#include "base/millis.h"
#include "core/seat.h"

enum {
    SNAPSHOT_COUNT = 16
};

struct playhead {
    struct seat whole;               /* the game at its end */
    size_t stride;                   /* the moves from one snapshot to the next */
    void *snapshots[SNAPSHOT_COUNT]; /* states after 0, 1, 2... strides; NULL past the end */
    void *state;                     /* after `count` moves, at `time` */
    size_t count;
    millis time;
};

/* Takes over `replay`, and stands before its first move. */
void playhead_open(struct playhead *head, struct seat *replay);
void playhead_close(struct playhead *head);

millis playhead_duration(const struct playhead *head);
bool playhead_is_at_end(const struct playhead *head);
/* The game as far as the head, to be read only. It is on loan until the head next moves. */
struct seat playhead_seat(const struct playhead *head);
/* The next game time at which the state changes by a move or by itself, or else the end. */
millis playhead_next_change(const struct playhead *head);

/* Goes to `time`, or the nearer end, with every move up to and including that time made. */
void playhead_seek(struct playhead *head, millis time);
/* Goes to just after the first `count` entries of the log. */
void playhead_seek_move(struct playhead *head, size_t count);
/* These two count the player's moves only, and stop at the ends. */
void playhead_step(struct playhead *head);
void playhead_step_back(struct playhead *head);

#endif
