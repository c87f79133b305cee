/* The Options dialog: a form made from the tables of settings. */
#ifndef SCREENS_OPTIONS_H
#define SCREENS_OPTIONS_H

#include "session/session.h"

/* Each game puts its dialogs together from these parts. */
void options_add_range(const struct config *config, struct dialog *dialog, int first, int end);
void options_add_shared(const struct config *config, struct dialog *dialog);
void options_build(const struct session *session, struct screen *screen);
void options_respond(struct session *session, struct screen *screen, struct response response);

#endif
