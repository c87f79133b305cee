/*
 * Sleeps until a descriptor is ready or a deadline comes. A timerfd is armed for exactly that
 * deadline, so nothing wakes an idle program; without one, poll's time-out serves.
 */
#ifndef SYS_WAITER_H
#define SYS_WAITER_H

#include <poll.h>
#include <stddef.h>

#include "base/millis.h"

enum {
    WAITER_LIMIT = 8
};

struct waiter {
    int timer; /* -1 if there is no timerfd */
    millis armed_for;
};

struct waiter waiter_open(void);
void waiter_close(struct waiter *waiter);

/*
 * Fills in `revents` for up to WAITER_LIMIT descriptors. `deadline` is a clock_now() time or
 * NEVER. A signal may end the wait early.
 */
void waiter_wait(struct waiter *waiter, struct pollfd *fds, size_t count, millis deadline);

/* The same for one descriptor, outside the main loop. Gives its `revents`, 0 at the deadline. */
int wait_for_descriptor(int descriptor, short events, millis deadline);

/* A deadline as the time-out that poll takes. */
int timeout_until(millis deadline);

#endif
