/* Processes that go on without the terminal. */
#ifndef SYS_DAEMON_H
#define SYS_DAEMON_H

#include <stdbool.h>

#include "base/error.h"

/* Closes every descriptor from `first` on. */
void daemon_close_from(int first);

/* Leaves the terminal's session, with /dev/null as the three standard descriptors. */
bool daemon_detach(void);

/*
 * Forks a detached process that is nobody's child, and sets `inside` in it. It has none of our
 * signal handlers, and no descriptors but the `count` that are `kept`, whose new numbers are put
 * there.
 */
bool daemon_fork(const char *name, int *kept, int count, bool *inside, struct error *error);

#endif
