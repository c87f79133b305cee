/* A slow link between two Unix sockets, in processes of its own. */
#ifndef SUPPORT_RELAY_H
#define SUPPORT_RELAY_H
#include <sys/types.h>

enum {
    RELAY_DELAY = 300 /* ms each way; what comes while it waits takes up to twice that */
};

/* Joins the first caller at `near` to `far`. It ends when either hangs up. */
pid_t relay_start(const char *near, const char *far);
void relay_wait(pid_t relay);

#endif
