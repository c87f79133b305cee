/* The start of the program: from the command line to a command, or to the event loop. */
#ifndef APP_START_H
#define APP_START_H

#include "session/game.h"

/* The whole program: returns its exit status. */
int start_program(const struct game *game, int argc, char *argv[]);

#endif
