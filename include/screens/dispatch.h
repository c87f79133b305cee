/* Leads from a shared action to its dialog, and from a game's header to its activity. */
#ifndef SCREENS_DISPATCH_H
#define SCREENS_DISPATCH_H

#include "session/session.h"

/* For the shared actions that the app does not carry out itself. */
void dispatch_action(struct session *session, int action);
/* That of a saved game, or of one that was asked for BY_HEADER. */
struct activity dispatch_header(const struct seat *seat);

#endif
