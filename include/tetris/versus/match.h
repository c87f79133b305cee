/*
 * A match in play. Its two seats are the session's, by enum side, and are new for each round. This
 * module logs the opponent's attacks in the player's seat, judges the rounds, and has the replay
 * saved. Where the opponent's moves come from is left to a struct opponent_type.
 */
#ifndef TETRIS_VERSUS_MATCH_H
#define TETRIS_VERSUS_MATCH_H

#include <stdbool.h>

#include "base/error.h"
#include "core/header.h"
#include "core/seat.h"
#include "tetris/rules/match_replay.h"

struct bot_player;
struct match;
struct net_opponent;
struct session;

/* Those marked optional may be NULL. */
struct opponent_type {
    bool is_person; /* so nothing pauses, and leaving ends the match for them too */
    /* Both seats are new and ready. Returns how much of the countdown has gone already. */
    millis (*begin_round)(struct match *match, struct session *session);
    /*
     * Brings the opponent's seat up to date, start move and garbage included. It is called at every
     * stage, after each input and wake-up and before the round is judged. Returns the real time for
     * the next call, or NEVER.
     */
    millis (*tick)(struct match *match, struct session *session);
    /* Optional. A slice of work that can wait for the frame. Returns as `tick` does. */
    millis (*think)(struct match *match, struct session *session);
    /* Optional. The round has its verdict, and the player's log ends with a check line. */
    void (*end_round)(struct match *match, struct session *session);
    /* Optional. Asked at each tick once the break is over: may the next round begin? */
    bool (*is_ready)(struct match *match, struct session *session);
    /* The player asks for another match. It leads to match_begin, now or later. */
    void (*rematch)(struct match *match, struct session *session);
    /* Frees the opponent: the player has left for another game, or quit. */
    void (*close)(struct match *match);
};

/* `type` says which member is in use. */
struct opponent {
    const struct opponent_type *type;
    union {
        struct bot_player *bot;
        struct net_opponent *net;
    };
};

enum match_stage {
    MATCH_NONE,    /* the current game is for one player */
    MATCH_SEATING, /* the seats of a round have been posted to the app */
    MATCH_ROUND,   /* from the countdown until the verdict */
    MATCH_BREAK,   /* between two rounds */
    MATCH_OVER,    /* someone has won */
    MATCH_BROKEN,  /* it was cut short */
};

/* A zeroed struct is no match. */
struct match {
    enum match_stage stage;
    struct opponent opponent;
    struct header header; /* of the whole match */
    struct match_score score;
    struct seat record; /* all the rounds so far, as one replay */
    struct round_progress progress;
    millis break_ends;     /* in real time */
    char note[ERROR_SIZE]; /* shown under the result, such as why the match was cut short */
};

/*
 * Takes over `opponent`, in place of any match so far, and asks for the first round. `header`,
 * which is untrusted and is copied, has the rules, the seed, HEADER_PLAYER and HEADER_OPPONENT. A
 * rematch passes the opponent that is in use. On failure nothing changes, and the opponent is still
 * the caller's.
 */
bool match_begin(struct match *match, struct session *session, struct opponent opponent,
                 const struct header *header, struct error *error);
/* Call it when the seats that it asked for are in place. Returns as the opponent's does. */
millis match_begin_round(struct match *match, struct session *session);
/*
 * Ends the match and shows `reason`; one that is over keeps its result. No rematch is offered. The
 * opponent gets no further call but `close`.
 */
void match_break_off(struct match *match, struct session *session, const char *reason);
/* Sets the note under the result, such as that the opponent wants a rematch. */
void match_note(struct match *match, const char *text);

/* These three serve their namesakes in struct game. */
millis match_tick(struct match *match, struct session *session);
millis match_think(struct match *match, struct session *session);
void match_end(struct match *match, struct session *session);

/*
 * The player has pressed a key that starts a game. Returns false if that is the caller's to do: in
 * a match that is in play, only if they are `insisting` and nobody else is waiting for them.
 */
bool match_ask_again(struct match *match, struct session *session, bool insisting);

#endif
