/*
 * The activity of a match: a series of rounds of two, with a score. It passes the attacks on, ends
 * each round and has the replay saved. Where the opponent's moves come from is left to a struct
 * opponent_type.
 */
#ifndef TETRIS_VERSUS_MATCH_H
#define TETRIS_VERSUS_MATCH_H

#include <stdbool.h>

#include "session/scene.h"
#include "tetris/rules/match_replay.h"

struct bot_player;
struct match;
struct two_players;

/* Those marked optional may be NULL. */
struct opponent_type {
    bool shares_screen; /* a person at the same keyboard, whose well is as large as the player's */
    /* Both seats are new and ready. */
    void (*begin_round)(struct match *match);
    /* Optional, and as an activity's. The opponent's clock is level with the player's. */
    bool (*intercept)(struct match *match, struct session *session, const struct event *event);
    millis (*tick)(struct match *match, struct session *session);
    millis (*think)(struct match *match, struct session *session);
    /* Optional. The player has won the match, or has lost it or given it up. */
    void (*finish)(struct match *match, struct session *session, bool won);
    /* Optional. Starts the next match, where a new game of the chosen mode would not. */
    void (*rematch)(const struct match *match, struct session *session);
    void (*release)(struct match *match);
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
    MATCH_ROUND,  /* from the countdown until the result */
    MATCH_BREAK,  /* between two rounds */
    MATCH_OVER,   /* someone has won */
    MATCH_BROKEN, /* it was cut short */
};

struct match {
    enum match_stage stage;
    struct opponent opponent;
    struct header header; /* of the whole match */
    struct round round;   /* by enum side; the player's own seat is on loan from the session */
    struct match_score score;
    struct seat recording; /* all the rounds so far, as one replay */
    struct round_progress progress;
    millis break_ends;     /* in real time */
    char note[ERROR_SIZE]; /* shown under the result, such as why the match was cut short */
};

/*
 * Takes over `opponent` and `header`, which is untrusted and has the rules, the seed, HEADER_PLAYER
 * and HEADER_OPPONENT. If that makes no match, a notice says why.
 */
void match_start(struct session *session, struct opponent opponent, struct header header);
/* NULL unless the scene is that of a match in play. */
const struct match *match_of(const struct scene *scene);

#endif
