/* The list of unfinished and recent games. */
#ifndef SCREENS_GAMES_H
#define SCREENS_GAMES_H

#include "session/session.h"

enum {
    GAMES_PER_PAGE = 10
};

void games_open(struct session *session);

/*
 * For a screen's deferred work. Reads the replay of this name, which is untrusted, and asks to
 * watch it; or says in `dialog` why it cannot.
 */
void games_replay(struct session *session, const char *name, struct dialog *dialog);

#endif
