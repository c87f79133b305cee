/*
 * Another program, run in the background with no shell and no way to reach the terminal. It cannot
 * outlive us: see sys/supervisor.h. SIGCHLD tells when to call child_reap. A zeroed struct is idle.
 */
#ifndef SYS_CHILD_H
#define SYS_CHILD_H
#include <stdbool.h>
#include <sys/types.h>

#include "base/error.h"

struct child {
    pid_t supervisor; /* 0 while idle */
    int lifeline;
    bool dismissed; /* we ended it, so how it ended is no news */
};

/* Whether execvp would find this name on PATH. */
bool program_exists(const char *name);

/*
 * Starts `words`, which ends with NULL. `scratch_file` may be NULL; it is removed when the program
 * ends, or at once if this fails.
 */
bool child_start(struct child *child, char *const *words, const char *scratch_file,
                 struct error *error);
bool child_is_idle(const struct child *child);

/* These three do not wait, and do nothing to an idle child. */

/* Sends a signal to the program and all that it has started. */
void child_signal(const struct child *child, int signal_number);
/* Kills them. The child is idle once it has been reaped. */
void child_dismiss(struct child *child);
/*
 * Makes a child that has ended idle. Returns true, with its exit status as a shell would give it,
 * if it ended by itself.
 */
bool child_reap(struct child *child, int *status);

/* Dismisses the child and waits a moment for it to go. */
void child_close(struct child *child);

#endif
