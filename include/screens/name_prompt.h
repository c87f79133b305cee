/* Asks who set a new best. The record is on file already, so nothing depends on an answer. */
#ifndef SCREENS_NAME_PROMPT_H
#define SCREENS_NAME_PROMPT_H
#include "session/session.h"

/* For session->last_placed. `note` is shown with it, and may be empty. */
void name_prompt_open(struct session *session, const char *note);

#endif
