/* Moves a dialog's focus, selection and scroll, for an event or for new contents. */
#ifndef UI_DIALOG_INPUT_H
#define UI_DIALOG_INPUT_H

#include "ui/dialog.h"
#include "ui/event.h"

/* `area` is the part of the screen that the dialog is centred in. */
struct response dialog_handle(struct dialog *dialog, const struct event *event, struct rect area);

/* The page and the buttons are written anew between these two; the fields and the focus stay. */
void dialog_begin_contents(struct dialog *dialog, struct rect area);
void dialog_end_contents(struct dialog *dialog, struct rect area);

#endif
