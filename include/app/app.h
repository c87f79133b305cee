/*
 * The running program without its terminal: events and the time go in, frames come out. It calls
 * the game and the screens, and carries out what they request. The event loop and the screen tests
 * drive it through the same few calls: see also app/input.h and app/frame.h.
 */
#ifndef APP_APP_H
#define APP_APP_H

#include <stdbool.h>
#include <stdint.h>

#include "app/state.h"
#include "base/error.h"
#include "cli/arguments.h"

/* What the program starts from. All but `setup` must outlive the app. */
struct launch {
    const struct game *game;
    struct config *config;
    const struct arguments *arguments;
    const struct header *setup;
    entropy_source *entropy;
    millis epoch;          /* as the session has it */
    struct ticket *ticket; /* or NULL */
    void *front;           /* if it is not NULL, the game's `open` is not asked for one */
};

/* Starts the first game. On failure there is nothing to close. */
bool app_open(struct app *app, const struct launch *launch, millis now, struct error *error);
/* Ends the game, so that it can be resumed, and stores what can be stored without waiting. */
void app_end(struct app *app);
/* Waits a few seconds at most for locks. Appends a line for each thing that is not stored. */
void app_close(struct app *app, struct buffer *unstored);

void app_set_display(struct app *app, struct display display);
struct size app_needed_size(const struct app *app);

/* Moves the clock on. Call it before each batch of events and at each deadline. */
void app_tick(struct app *app, millis now);
/* The next time at which there is something to do, or NEVER. */
millis app_deadline(const struct app *app);

/*
 * Writes and reads the files that are due. Call it after each frame: nothing else touches a file,
 * so no key waits for one. Returns whether the picture may have changed.
 */
bool app_use_files(struct app *app);
/* Whether the next event must wait for that, because a file decides what it will mean. */
bool app_awaits_files(const struct app *app);
/* Gives the game and the top screen a moment to think. Call it last, before app_deadline. */
void app_think(struct app *app);

/* Carries out the requests, and works out all that follows: pauses, screens, the next wake-up. */
void app_settle(struct app *app);

#endif
