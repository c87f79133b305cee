/*
 * The protocol between two players, in memory. Over the lines of net/wire.h they say:
 *
 *     ctetris versus 1 NAME    the guest first, then the host
 *     rule KEY VALUE           the host, for each parameter of the mode
 *     match SEED               the host
 *     ready                    both, before each round; the countdown runs from the later one
 *     1250 drop                both: the lines of their own log, with a check line when idle
 *     rematch                  both, after which the host says `match` again
 *
 * Nobody announces a winner: each side finds the same one in the two logs.
 */
#ifndef TETRIS_NET_PEER_H
#define TETRIS_NET_PEER_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/random.h"
#include "core/header.h"
#include "core/seat.h"
#include "tetris/net/peer_check.h"
#include "tetris/net/wire.h"

enum {
    PROTOCOL_VERSION = 1,
    PEER_NAME_SIZE = 49,
    PEER_CHECK_INTERVAL = 200,    /* ms of game time without a move */
    PEER_MOVE_LIMIT = 500 * 1000, /* from the opponent in one match: many hours of play */
};

/* The whole answer to a third player. */
#define PEER_REFUSAL "bye full\n"

enum peer_stage {
    PEER_GREETING,
    PEER_AGREEING, /* on the rules and the seed */
    PEER_AGREED,   /* `header` holds a new match, whose first round has yet to begin */
    PEER_PLAYING,
    PEER_RESTING, /* the round has its verdict */
};

/* Something that both must say before it happens. */
struct consent {
    millis own; /* when each did, or NEVER */
    millis opponent;
};

struct peer {
    struct wire wire;
    bool hosting;
    enum peer_stage stage;
    char own_name[PEER_NAME_SIZE];
    char opponent_name[PEER_NAME_SIZE]; /* safe to show */
    struct header header;               /* the rules and the seed */
    struct random random;               /* the host's seeds for rematches */
    struct consent ready;
    struct consent rematch;
    struct peer_check check;
    size_t moves_sent;  /* of our log in this round */
    size_t moves_heard; /* in this match */
};

/* `rules` is copied, and has the first match's seed. */
struct peer peer_host(const char *name, const struct header *rules, millis now);
struct peer peer_join(const char *name, millis now);
void peer_close(struct peer *peer);

/*
 * Takes the lines in wire.in, and puts what there is to say in wire.out. The seats are those of the
 * latest round, and may be NULL before the first. It may add a check line to `own`. Returns when to
 * call it again if nothing arrives. Afterwards see wire_is_open.
 */
millis peer_update(struct peer *peer, struct seat *own, struct seat *opponent, millis now);

/* Says that we are ready for a round, if we have not. True once the round must begin. */
bool peer_get_ready(struct peer *peer);
/* Returns how much of the countdown has gone already, while the opponent's word was on its way. */
millis peer_begin_round(struct peer *peer, const struct seat *own);
/* Sends the rest of our log, which must end with a check line. */
void peer_end_round(struct peer *peer, const struct seat *own);
/* Call it only when the match is over. The stage becomes PEER_AGREED if the opponent asks too. */
void peer_ask_rematch(struct peer *peer);

#endif
