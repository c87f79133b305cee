/* The Custom dialog, which asks for a field and keeps it as the level "custom". */
#ifndef MINES_SCREENS_CUSTOM_H
#define MINES_SCREENS_CUSTOM_H

#include "session/session.h"

void mines_custom_open(struct session *session);

/* The level that has this very field, or else the one called "custom". */
const struct preset *mines_level_of(const struct config *config, struct size size, int mines);

#endif
