/* The part of a shell that runs one job on a terminal.
 *
 * The kernel discards Ctrl-Z for a process whose parent is not in its session, so a test cannot be
 * the game's parent. A small process in between leads the session and reports to the test. */
#ifndef SUPPORT_JOB_H
#define SUPPORT_JOB_H

#include <stdbool.h>
#include <sys/types.h>

#include "support/scratch.h"

enum job_state {
    JOB_RUNNING,
    JOB_STOPPED,
    JOB_ENDED
};

struct job {
    pid_t shell;
    pid_t process;
    int channel; /* readable when job_receive() has news */
    enum job_state state;
    int status; /* once ended, as from command_status() */
};

struct job_plan {
    const char *const *words;
    const char *const *environment;
    const struct scratch_path *home;
    int terminal; /* the slave side of a pty */
    bool ignore_hangup;
};

/* Starts the program in the foreground. It is killed if the calling process dies. */
struct job job_start(const struct job_plan *plan);

/* Waits until the job stops or ends, and updates `state` and `status`. */
void job_receive(struct job *job);

/* `fg` or `bg` for a stopped job. The job has been woken when this returns. */
void job_continue(struct job *job, bool foreground);

/* Kills what is still there. */
void job_close(struct job *job);

#endif
