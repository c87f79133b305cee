/* The viewer's clock, which moves a playhead at a chosen speed, and the app that shows it. */
#ifndef SCREENS_VIEWER_PLAYBACK_H
#define SCREENS_VIEWER_PLAYBACK_H
#include <stdbool.h>

#include "app/app.h"
#include "core/playhead.h"

struct viewer {
    struct playhead head;
    struct app shown; /* see struct game_viewing */
    bool playing;
    bool dragging;      /* the left button went down on the progress bar */
    int speed;          /* in quarters of the game's own */
    millis anchor_real; /* while it plays, this real time stands for... */
    millis anchor_game; /* ...this game time */
};

enum {
    SPEED_SLOWEST = 1,
    SPEED_NORMAL = 4,
    SPEED_FASTEST = 64,
};

/* Takes over `replay`. */
struct viewer *viewer_create(const struct app *app, struct seat *replay);
void viewer_destroy(struct viewer *viewer);

/* Plays on from where the head is. Call it after changing the head, the speed or `playing`. */
void viewer_anchor(struct viewer *viewer, millis now);
/* Brings the head and the shown app up to date. Returns the game time at which they next change. */
millis viewer_follow(struct viewer *viewer, const struct app *app);
/* The real time at which the head will reach `game_time`; NEVER if it is standing. */
millis viewer_real_time(const struct viewer *viewer, millis game_time);

#endif
