/* Keeps the current game on disk, and brings interrupted ones back. */
#ifndef APP_SAVES_H
#define APP_SAVES_H
#include <stdbool.h>

#include "base/error.h"
#include "store/live_log.h"

struct app;

/* A zeroed struct saves nothing: all calls but saves_open leave it alone. */
struct saves {
    struct syncer *syncer;
    struct live_log live;
    bool put_away;            /* the current game needs no more saving */
    unsigned revision;        /* of its seat at that time; an undo makes it a game again */
    struct saved_game replay; /* what it became, if it ended; else its name is empty */
    bool shelved;             /* this run has put a game away, so there may be too many */
    bool failed;
};

void saves_open(struct app *app);
/* Leaves the current game to be resumed, waits for the disk, and prunes. */
void saves_close(struct app *app);

/* Writes what is new. Call it after each frame; it never waits for the disk. */
void saves_update(struct app *app);
/* The same with the clock, and it does wait: for when the program is about to stop. */
void saves_flush(struct app *app);

/* The current game is over or given up: makes it a replay, once. */
void saves_finish(struct app *app);
/* Stores a log that is not the current game's as a replay. */
void saves_add_replay(struct app *app, const struct seat *seat);
/* Call it before app_play, to leave the current game resumable and not counted as lost. */
void saves_set_aside(struct app *app);
/* app->match holds another game now. */
void saves_begin(struct app *app);

/* Sets the current game aside for an unfinished one, paused. New games are then of its kind. */
enum resume_result saves_continue(struct app *app, const struct saved_game *game,
                                  struct error *error);
/* Continues the game that was interrupted last and that nobody is playing, if there is one. */
void saves_resume(struct app *app);

#endif
