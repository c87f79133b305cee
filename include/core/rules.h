/*
 * The half of the game interface that has no screen: a state machine. Its state is a function of
 * the header, the moves and game time, which counts the milliseconds of unpaused play.
 */
#ifndef CORE_RULES_H
#define CORE_RULES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/millis.h"
#include "core/header.h"
#include "core/move.h"

enum phase {
    PHASE_READY, /* game time stays at 0 until a move starts the game */
    PHASE_RUNNING,
    PHASE_WON,
    PHASE_LOST,
};

/* What just happened, for sound and animation. A set of them is an `unsigned` of these bits. */
enum effect {
    EFFECT_STEP = 1 << 0,  /* a small move */
    EFFECT_PLACE = 1 << 1, /* a move that changes the board */
    EFFECT_CLEAR = 1 << 2, /* part of the board has gone */
    EFFECT_FEAT = 1 << 3,  /* something worth a cheer */
    EFFECT_WIN = 1 << 4,
    EFFECT_LOSS = 1 << 5,
    EFFECT_EXPLOSION = 1 << 6, /* a loss that comes with a bang */
};

enum ranking {
    RANKING_NONE,
    RANKING_TIME,  /* a win counts, and the shorter time is better */
    RANKING_SCORE, /* any game with points counts, and the higher score is better */
};

static inline bool ranking_prefers(enum ranking ranking, int64_t result, int64_t other)
{
    return ranking == RANKING_TIME ? result < other : result > other;
}

enum {
    SPLIT_LIMIT = 10
};

/* The game times at which the first stages of a race were reached, in order. */
struct splits {
    int count;
    millis at[SPLIT_LIMIT];
};

struct summary {
    enum phase phase;
    enum ranking ranking;
    millis time; /* game time; it stops when the game ends */
    int64_t score;
    struct splits splits; /* none in most games */
};

static inline bool phase_is_over(enum phase phase)
{
    return phase == PHASE_WON || phase == PHASE_LOST;
}

struct rules {
    const char *name; /* the program's, which is the first word of its logs */
    const struct move_type *moves;
    size_t move_count;
    bool is_for_one; /* only such a log can be resumed, taken over or ranked */

    /* Other rules that take over a log with this header, or NULL. May itself be NULL. */
    const struct rules *(*variant)(const struct header *header);

    /* A new state, or NULL if the header, which is untrusted, makes no game. */
    void *(*start)(const struct header *header, struct error *error);
    void *(*copy)(const void *state);
    void (*release)(void *state);

    /*
     * Lets a running game's time pass up to and including `time`, which never goes back. One long
     * call and many short ones give the same state. Adds to `effects`.
     */
    void (*advance)(void *state, millis time, unsigned *effects);
    /*
     * Makes a move at the state's time and adds to `effects`. Its arguments are untrusted. A move
     * that is refused changes nothing, returns false and is never logged.
     */
    bool (*apply)(void *state, struct move move, unsigned *effects);
    /* The next game time at which the state changes by itself, or NEVER. */
    millis (*deadline)(const void *state);

    struct summary (*summary)(const void *state);
    /* A checksum of the position. Logs store it, so what goes into it must never change. */
    uint32_t (*digest)(const void *state);
};

/* The rules that a log with this header is played by. */
static inline const struct rules *rules_for(const struct rules *rules, const struct header *header)
{
    const struct rules *variant = rules->variant != NULL ? rules->variant(header) : NULL;
    return variant != NULL ? variant : rules;
}

#endif
