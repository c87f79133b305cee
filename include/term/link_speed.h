/* How quick a remote terminal is, by the time its replies take. A zeroed struct knows nothing. */
#ifndef TERM_LINK_SPEED_H
#define TERM_LINK_SPEED_H

#include <stdbool.h>
#include <stddef.h>

#include "base/millis.h"

/* The frames that go ahead of a query, and so hold its reply up. */
struct backlog {
    size_t bytes;
    bool large; /* one is large enough to time the link by; `bytes` then count from that one */
    millis large_at;
};

struct link_speed {
    millis round_trip; /* the latest */
    millis shortest_trip;
    bool timed; /* until then it is taken for 9600 bit/s */
    millis per_kibibyte;
    int slow_frames; /* large ones in a row that the player had to wait for */
};

void backlog_add(struct backlog *backlog, size_t bytes, millis now);

/* A reply took `duration`, and nothing is known to have held it up. */
void link_speed_note_trip(struct link_speed *speed, millis duration);
/* The reply has come to a query that went behind `backlog`. */
void link_speed_note_reply(struct link_speed *speed, struct backlog backlog, millis asked_at,
                           millis now);

/* How long a reply may take behind so many bytes, with room for an uneven link. */
millis link_speed_margin(const struct link_speed *speed, size_t bytes);
/* Whether it is the amount of output that keeps the player waiting. */
bool link_speed_is_low(const struct link_speed *speed);

#endif
