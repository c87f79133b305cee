/* Playing with the keyboard. */
#ifndef MINES_KEYBOARD_H
#define MINES_KEYBOARD_H

#include "mines/mouse.h"
#include "mines/view/layout.h"
#include "session/session.h"
#include "ui/event.h"

/* Does one of the actions that move the cursor, open or flag. While the mouse has taken the place
 * of the cursor, the last two act under it. */
void mines_keyboard_act(struct cursor *cursor, struct pointer *pointer, struct session *session,
                        int action, enum stroke stroke);

#endif
