/*
 * The process that stands between us and a child. It holds one end of a socket, the lifeline, which
 * the kernel closes however we die, and then kills the child's whole process group. A parent-death
 * signal alone would miss whatever a wrapper script has started.
 */
#ifndef SYS_SUPERVISOR_H
#define SYS_SUPERVISOR_H

enum {
    STATUS_CANNOT_RUN = 127,
    STATUS_KILLED = 128 /* plus the signal's number */
};

/*
 * Call it in a new process with every signal blocked. It runs `words`, passes on each byte from the
 * lifeline as a signal, removes `scratch_file` unless that is NULL, and exits as the program did.
 */
_Noreturn void supervisor_run(int lifeline, char *const *words, const char *scratch_file);

/* The exit status that a shell would give for a status from waitpid. */
int supervisor_status(int wait_status);

#endif
