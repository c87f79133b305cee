/* Playing with the keyboard. */
#ifndef MINES_KEYBOARD_H
#define MINES_KEYBOARD_H

#include "mines/view/layout.h"
#include "session/session.h"
#include "ui/event.h"

/* Does one of the actions that move the cursor, open or flag. */
void mines_keyboard_act(struct cursor *cursor, struct session *session, int action,
                        enum stroke stroke);

#endif
