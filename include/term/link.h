/*
 * Assesses the link to the terminal: which replies are still on their way, and whether it has
 * stalled. A local terminal has stalled when it takes no output. sshd goes on taking output, so a
 * remote one is asked for its device attributes, and has stalled when an answer is later than
 * its round trip and our own output can explain.
 * It does no I/O: queries are appended to `out`. A zeroed struct is a local link.
 */
#ifndef TERM_LINK_H
#define TERM_LINK_H
#include <stdbool.h>

#include "base/buffer.h"
#include "base/millis.h"
#include "term/link_speed.h"

/* All in ms. */
enum {
    QUERY_SOONEST = 750, /* from one query to the next, if the program is awake anyway */
    QUERY_LATEST = 1100, /* if it has to wake for it */
    STALL_TIME = 2000,   /* of silence, on a quick link */
    BURST_TIME = 250,    /* after a stall, for the keys that it held back to arrive */
};

struct link {
    bool remote;
    bool unchecked;   /* for the owner to set: it then asks nothing by itself, and finds no stall */
    bool answers;     /* it has, at least once */
    int replies_owed; /* too many, if one was lost */
    int awaited;      /* those of them that have not been given up for lost */
    millis awaited_since;
    millis asked_at;
    struct backlog ahead; /* of the last query */
    struct backlog behind;
    struct link_speed speed;
    millis silent_since;
    bool blocked; /* output is waiting */
    millis blocked_since;
    bool watched;
    bool stalled;
    millis blind_until;
};

void link_ask(struct link *link, millis now, struct buffer *out);
void link_note_reply(struct link *link, millis now);
/* After a frame of `bytes` was appended to `out`. A query follows a large one, to time the link. */
void link_note_frame(struct link *link, size_t bytes, millis now, struct buffer *out);
/* After each write: whether any of it was taken, and whether some is left. */
void link_note_write(struct link *link, bool progressed, bool blocked, millis now);

/*
 * Call it at every wake-up, with `wanted` true while a stall would do harm. It asks when that is
 * due, and returns true at the moment that it finds a stall.
 */
bool link_check(struct link *link, bool wanted, millis now, struct buffer *out);
/* When link_check next has something to do, or NEVER. */
millis link_deadline(const struct link *link);

/* Whether input that arrives now was typed during a stall, at a picture that was out of date. */
bool link_is_blind(const struct link *link, millis now);
/* Input has come during a stall, so the reply may have been lost: asks again, if not just done. */
void link_retry(struct link *link, millis now, struct buffer *out);

/* Until when a program that is leaving should wait for the replies that are owed. */
millis link_patience(const struct link *link, millis now);
/* Gives up on those replies. */
void link_forget(struct link *link);

#endif
