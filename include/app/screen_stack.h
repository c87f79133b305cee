/* Runs the session's screens: gives them events and time, and builds, draws and removes them. */
#ifndef APP_SCREEN_STACK_H
#define APP_SCREEN_STACK_H

#include <stdbool.h>

#include "session/session.h"

/* Gives an event to the top screen. False if it is a key that the screen has no use for. */
bool screen_stack_handle(struct session *session, const struct event *event);
/* Removes the closing screens, builds the stale ones, and returns the top one's next frame. */
millis screen_stack_settle(struct session *session);
/* Whether that has nothing to remove or build. */
bool screen_stack_is_settled(const struct session *session);
millis screen_stack_think(struct session *session);
void screen_stack_interrupt(struct session *session);
void screen_stack_draw(const struct session *session, struct canvas *canvas);
void screen_stack_clear(struct session *session);

/* These three are about the work of screen_defer and screen_schedule. */

bool screen_stack_is_waiting(const struct session *session);
millis screen_stack_deadline(const struct session *session);
/* Does what is due, and returns whether there was any. */
bool screen_stack_work(struct session *session);

#endif
