/* The Instructions screen: how to play, and the keys as they are bound now. */
#ifndef SCREENS_HELP_H
#define SCREENS_HELP_H

#include "session/session.h"

void help_open(struct session *session);

#endif
