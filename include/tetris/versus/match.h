/*
 * A match in hand. The player's seat is app->match.seat, a new one for each round. This module
 * holds the opponent's, logs the opponent's attacks in the player's, judges the rounds, and saves
 * the replay. Where the opponent's moves come from is left to a struct opponent_type.
 */
#ifndef TETRIS_VERSUS_MATCH_H
#define TETRIS_VERSUS_MATCH_H
#include <stdbool.h>

#include "app/app.h"
#include "base/error.h"
#include "core/header.h"
#include "core/seat.h"
#include "tetris/rules/match_rules.h"

#define HEADER_OPPONENT "rival" /* the name of the other player; untrusted */

struct bot_player;
struct remote;
struct versus;

/* Those marked optional may be NULL. */
struct opponent_type {
    bool can_pause;
    /* Optional. Both seats are new and ready, and the countdown has begun. */
    void (*begin_round)(struct app *app);
    /*
     * Brings versus->opponent up to date, start move and garbage included. It is called at every
     * stage, after each input and wake-up and before the round is judged. Returns the app->now for
     * the next call, or NEVER.
     */
    millis (*tick)(struct app *app);
    /* Optional. A slice of work that can wait for the frame. Returns as `tick` does. */
    millis (*think)(struct app *app);
    /* Optional. The round has its verdict, and the player's log ends with a check line. */
    void (*end_round)(struct app *app);
    /* Optional. Asked at each tick once the break is over: may the next round begin? */
    bool (*is_ready)(struct app *app);
    /* The player asks for another match. It calls versus_begin, now or later. */
    void (*rematch)(struct app *app);
    /* Frees the source: the player has left for another game, or quit. */
    void (*close)(struct versus *versus);
};

/* `type` says which member is in use. */
struct opponent_source {
    const struct opponent_type *type;
    union {
        struct bot_player *bot;
        struct remote *remote;
    };
};

enum versus_stage {
    VERSUS_NONE,   /* the current game is for one player */
    VERSUS_ROUND,  /* from the countdown until the verdict */
    VERSUS_BREAK,  /* between two rounds */
    VERSUS_OVER,   /* someone has won */
    VERSUS_BROKEN, /* it was cut short */
};

struct versus {
    enum versus_stage stage;
    struct opponent_source source;
    struct header header; /* of the whole match */
    struct match_score score;
    struct seat opponent;  /* in the present round */
    struct seat record;    /* the rounds that have ended, as one replay */
    millis break_ends;     /* in real time */
    char note[ERROR_SIZE]; /* shown under the result, such as why the match was cut short */
};

struct versus *versus_of(const struct app *app);

/*
 * Takes over `source` and counts down to the first round. `header`, which is untrusted and is
 * copied, has the rules, the seed, HEADER_PLAYER and HEADER_OPPONENT. A rematch passes the source
 * that is in use. On failure nothing changes, and the source is still the caller's.
 */
bool versus_begin(struct app *app, struct opponent_source source, const struct header *header,
                  struct error *error);
/*
 * Ends the match and shows `reason`; one that is over keeps its result. No rematch is offered. The
 * source gets no further call but `close`.
 */
void versus_break_off(struct app *app, const char *reason);
/* Sets the note under the result, such as "Ann wants a rematch". */
void versus_note(struct app *app, const char *text);

/* These three serve their namesakes in struct game. */
millis versus_tick(struct app *app);
millis versus_think(struct app *app);
void versus_leave(struct app *app);
/*
 * The player has pressed a key that starts a game. Returns false if that is the caller's to do: in
 * a match that is in play, only if they are `insisting` and nobody else is waiting for them.
 */
bool versus_ask_again(struct app *app, bool insisting);

#endif
