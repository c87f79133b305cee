/* The key editor: rebinds any action, and asks before it takes a key from another. */
#ifndef SCREENS_KEY_EDITOR_H
#define SCREENS_KEY_EDITOR_H

#include "session/session.h"

void key_editor_open(struct session *session);

#endif
