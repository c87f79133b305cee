/*
 * Shows a game that nobody is playing here: a replay, a rival's in a room, or a live broadcast. It
 * has a spare front and fills a scene of its own, so the views need no second way to draw, and
 * nothing that saves or counts a game ever sees it.
 */
#ifndef SESSION_FOLLOWER_H
#define SESSION_FOLLOWER_H

#include "session/countdown.h"
#include "session/game.h"

/* A zeroed struct follows nothing. The seat and the round are borrowed. */
struct follower {
    const struct game *game;
    void *front; /* which is only ever drawn */
    const struct seat *seat;
    const struct round *round; /* that the seat is part of, or NULL */
    int round_seat;
    struct countdown countdown; /* of a round that has yet to start; otherwise zeroed */
    bool paused;
    bool has_shown; /* the front has seen this seat */
};

/* Starts afresh on `seat`, with a new front. */
void follower_open(struct follower *follower, const struct game *game, const struct seat *seat);
void follower_close(struct follower *follower);

/* `outer`, with the followed game in place of the current one. */
struct scene follower_scene(const struct follower *follower, const struct scene *outer);
/* Keeps the front up with a game that is being played. Returns as a game's `tick` does. */
millis follower_tick(struct follower *follower, const struct scene *outer);
/* Clears the canvas, and draws the game between the two bars. */
void follower_draw(const struct follower *follower, const struct scene *outer,
                   struct canvas *canvas);

#endif
