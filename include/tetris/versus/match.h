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
struct session;
struct two_players;

/* Those marked optional may be NULL. */
struct opponent_type {
    bool shares_screen; /* a person at the same keyboard, whose well is as large as the player's */
    /* Both seats are new and ready. */
    void (*begin_round)(struct match *match);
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
        struct two_players *two;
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
/* Call it when the seats that it asked for are in place. */
void match_begin_round(struct match *match, struct session *session);
/* These three serve their namesakes in struct game. */
millis match_tick(struct match *match, struct session *session);
millis match_think(struct match *match, struct session *session);
void match_end(struct match *match, struct session *session);

/*
 * The player has pressed a key that starts a game. Returns false if that is the caller's to do: in
 * a match that is in play, only if they are `insisting`.
 */
bool match_ask_again(struct match *match, struct session *session, bool insisting);

/* Starts the opponent's seat with the player's, keeps its clock level, and passes it its garbage.
 */
millis match_keep_pace(const struct match *match, struct session *session);

static inline bool match_shares_screen(const struct match *match)
{
    return match->opponent.type != NULL && match->opponent.type->shares_screen;
}

#endif
