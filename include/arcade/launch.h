/* Starts a game in a child process, which can reach only the files that its ticket needs. */
#ifndef ARCADE_LAUNCH_H
#define ARCADE_LAUNCH_H

#include <sys/types.h>

#include "arcade/visitor.h"

/*
 * Returns the process, or -1 with errno set. `errors` gets the reading end of its standard error,
 * on which it says why it could not run.
 */
pid_t launch_game(const struct arcade *arcade, const struct visitor *visitor,
                  const struct ticket *ticket, int *errors);

#endif
