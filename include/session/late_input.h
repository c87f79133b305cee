/* Keeps input that was meant for a game from a dialog that opened as the game ended. */
#ifndef SESSION_LATE_INPUT_H
#define SESSION_LATE_INPUT_H
#include <stdbool.h>

#include "app/app.h"

enum {
    LATE_INPUT_TIME = 500 /* in ms */
};

/*
 * A screen's `intercept`. It takes all but Esc for LATE_INPUT_TIME, and goes on for as long as a
 * held or hammered game key keeps coming.
 */
bool late_input_drop(struct app *app, struct screen *screen, const struct event *event);

#endif
