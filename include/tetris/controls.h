/* Decides what each action and click means now, and starts games. */
#ifndef TETRIS_CONTROLS_H
#define TETRIS_CONTROLS_H

#include "session/session.h"
#include "tetris/front.h"
#include "ui/event.h"

/* Gives the plain arrows to the mode picker, whatever they are bound to. */
bool controls_intercept(struct tetris_front *front, struct session *session,
                        const struct event *event);
/* A position that is exported could be given to a bot, which others must not have to beat. */
bool controls_is_help(const struct session *session, int action);
void controls_act(struct tetris_front *front, struct session *session, int action,
                  enum stroke stroke);
void controls_point(struct tetris_front *front, struct session *session,
                    const struct mouse_event *mouse);
/* Makes the moves that time brings to held keys. Returns the next time. */
millis controls_tick(struct tetris_front *front, struct session *session);

/* Sets the game that is ready going, or asks for a new one if the last is over. */
void controls_start(struct tetris_front *front, struct session *session);
/* Starts it without a countdown. */
void controls_start_now(const struct tetris_front *front, struct session *session);

#endif
