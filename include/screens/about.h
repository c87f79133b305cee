/* The About box, with a link to the manual page. */
#ifndef SCREENS_ABOUT_H
#define SCREENS_ABOUT_H

#include "session/session.h"

void about_open(struct session *session);

#endif
