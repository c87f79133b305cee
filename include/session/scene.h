/*
 * All that a view may read. The session fills one for the current game, and the replay viewer one
 * for the game that it shows, so a view needs no second way to draw.
 */
#ifndef SESSION_SCENE_H
#define SESSION_SCENE_H

#include <stdbool.h>

#include "base/geometry.h"
#include "base/millis.h"
#include "core/round.h"
#include "core/seat.h"
#include "session/activity.h"
#include "store/config.h"
#include "ui/look.h"

enum stage {
    STAGE_READY,
    STAGE_COUNTDOWN, /* the game is about to start by itself */
    STAGE_RUNNING,
    STAGE_BREAK, /* a round is over, and the next will start by itself */
    STAGE_OVER,
};

struct scene {
    const struct config *config;
    const struct look *look;
    struct activity activity; /* zeroed in a replay */
    const struct seat *seat;  /* of the player at this keyboard, or of whoever is being watched */
    enum stage stage;
    int countdown;    /* the seconds that it shows, or 0 */
    millis now;       /* real time, from any fixed start */
    struct rect area; /* the part of the screen between the two bars */

    bool key_releases; /* the terminal reports them */
    bool paused;       /* so the board must be hidden */
    bool covered;      /* a dialog lies over what is being drawn */
    bool replay;       /* nobody is playing, and the game may be somebody else's */

    bool confined; /* the player is a visitor of an arcade, whose rooms are in its lobby */
    const struct round *round; /* that the seat is part of, or NULL */
    int round_seat;            /* which of its seats that is */
};

/* The stage as far as the rules know it. */
static inline enum stage stage_of(const struct seat *seat)
{
    const enum phase phase = seat_summary(seat).phase;
    if (phase_is_over(phase)) {
        return STAGE_OVER;
    }
    return phase == PHASE_READY ? STAGE_READY : STAGE_RUNNING;
}

/* Running or about to start, paused or not. */
static inline bool stage_is_under_way(enum stage stage)
{
    return stage != STAGE_READY && stage != STAGE_OVER;
}

/* The game, or this round of it, takes no more moves. */
static inline bool stage_is_over(enum stage stage)
{
    return stage == STAGE_BREAK || stage == STAGE_OVER;
}

/* Running and not paused. */
static inline bool scene_is_live(const struct scene *scene)
{
    return scene->stage == STAGE_RUNNING && !scene->paused;
}

/* The seat of the round that is so many places after the own one. */
static inline int scene_rival(const struct scene *scene, int places)
{
    return (scene->round_seat + places) % scene->round->count;
}

#endif
