/*
 * The lower half of the protocol: lines to and from one peer, in memory. It bounds their length and
 * their rate, and notices a peer that has gone quiet or deaf. Each side sends, once a second,
 *
 *     ping N      which the other answers with: pong N
 *
 * and its last line is `bye`, followed by the name of the fault if there was one.
 */
#ifndef TETRIS_NET_WIRE_H
#define TETRIS_NET_WIRE_H
#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/millis.h"

enum {
    WIRE_LINE_LIMIT = 200,        /* bytes */
    WIRE_LINES_PER_SECOND = 1000, /* several times what the fastest player sends */
    WIRE_BURST_LIMIT = 4000,      /* lines at once, as after a stall */
    WIRE_BYTE_LIMIT = 256 * 1024, /* waiting in either direction */
    WIRE_PING_INTERVAL = 1000,    /* milliseconds, as the next two are */
    WIRE_SILENCE_LIMIT = 5000,    /* without a whole line */
    WIRE_UNANSWERED_LIMIT = 8000, /* without a pong */
};

/* Why the talk ended. */
enum ending {
    ENDING_NONE,
    ENDING_GOODBYE, /* either side said so */
    ENDING_FULL,
    ENDING_DISCONNECT,
    ENDING_SILENCE,
    ENDING_DEAF,
    ENDING_FLOOD,
    ENDING_LONG_LINE,
    ENDING_MALFORMED,
    ENDING_VERSION,
    ENDING_RULES,
    ENDING_ILLEGAL,
    ENDING_GARBAGE,
    ENDING_CLOCK,
    ENDING_COUNT,
};

struct wire {
    struct buffer in;  /* the owner appends what arrives */
    struct buffer out; /* the owner sends from the front */
    bool hung_up;      /* the owner says that nothing more will arrive */

    enum ending ending;
    struct error reason; /* the ending, for the player */

    size_t taken;  /* bytes at the front of `in` that have been read */
    int allowance; /* lines that may still come */
    millis now;
    millis heard_at;
    millis answered_at;
    millis next_ping;  /* NEVER until wire_start_pinging */
    millis round_trip; /* as the latest ping measured it */
    int pings;
    int pongs;
};

struct wire wire_open(millis now);
void wire_close(struct wire *wire);
bool wire_is_open(const struct wire *wire);

/* Call the next three in this order, whenever bytes have come or the deadline has. */
void wire_set_time(struct wire *wire, millis now);
/* The next line that is not the wire's own, or NULL. It may be cut up, and lasts until the next. */
char *wire_next(struct wire *wire);
/* Pings, and ends the talk if the peer has gone, or is quiet or deaf. */
void wire_watch(struct wire *wire);
millis wire_deadline(const struct wire *wire);

/* Call it once the peer is known to speak the protocol. */
void wire_start_pinging(struct wire *wire);
/* Says goodbye, unless the talk is over already. `detail` may be NULL. Returns false. */
bool wire_end(struct wire *wire, enum ending ending, const char *detail);

#endif
