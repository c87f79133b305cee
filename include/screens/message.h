/* A dialog that only says something, where a notice would cut it short. */
#ifndef SCREENS_MESSAGE_H
#define SCREENS_MESSAGE_H

#include "session/session.h"

/* `title` is marked with N_(). */
void message_open(struct session *session, const char *title, const char *text);
/* The same for news that comes while the player is busy, and that a stray key must not close. */
void message_open_unasked(struct session *session, const char *title, const char *text);

#endif
