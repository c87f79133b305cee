/* The ways into a match between two people: --host and --join, and the same in the menu. */
#ifndef TETRIS_VERSUS_CONNECT_DIALOG_H
#define TETRIS_VERSUS_CONNECT_DIALOG_H

#include <stdbool.h>

#include "session/session.h"
#include "tetris/versus/match.h"

/* Asks for the socket, and then waits. */
void connect_dialog_open(struct match *match, struct session *session, bool hosting);
/* Waits at the socket that the command line gave. A failure to connect ends the program. */
void connect_dialog_launch(struct match *match, struct session *session, bool hosting,
                           const char *path);

#endif
