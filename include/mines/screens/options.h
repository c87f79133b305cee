/* The Options dialog, with a row of tiles that shows the choice of symbols, and the Switches. */
#ifndef MINES_SCREENS_OPTIONS_H
#define MINES_SCREENS_OPTIONS_H

#include "session/session.h"

void mines_options_open(struct session *session);

void mines_switches_open(struct session *session);

#endif
