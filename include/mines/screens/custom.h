/* The Custom dialog, which asks for a field and keeps it as the level "custom". */
#ifndef MINES_SCREENS_CUSTOM_H
#define MINES_SCREENS_CUSTOM_H

#include "session/session.h"

void mines_custom_open(struct session *session);

#endif
