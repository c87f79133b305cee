/* The Options dialog, with a row of tiles that shows the choice of symbols, and the Switches. */
#ifndef MINES_SCREENS_OPTIONS_H
#define MINES_SCREENS_OPTIONS_H

#include "session/screen.h"
#include "session/session.h"

extern const struct screen_tab mines_option_tabs[];

void mines_switches_open(struct session *session);

#endif
