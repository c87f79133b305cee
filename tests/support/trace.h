/*
 * Assesses what strace has seen a program do. A call that names a file is a fault unless it only
 * looks, or stays in the arcade's folder.
 */
#ifndef SUPPORT_TRACE_H
#define SUPPORT_TRACE_H

#include "base/buffer.h"
#include "support/scratch.h"

/* The words that go before a command. Each process gets a file in the present folder. */
#define TRACE_WORDS                                                                                \
    "strace", "--follow-forks", "--output-separately", "--output=trace", "--seccomp-bpf",          \
        "--decode-fds=path", "--signal=none", "--trace=%file,%process,socket,bind,connect"

struct trace_bounds {
    struct scratch_path inside;  /* the only folder that may be written */
    struct scratch_path decoy;   /* a folder that may not even be looked at */
    const char *const *programs; /* the only ones that may be started; the list ends in NULL */
};

struct trace_findings {
    struct buffer faults; /* the lines that break the bounds; the caller frees it */
    int starts;
    int writes;
    int sockets;
};

/* Adds what the files in `folder` show, and removes them. */
void trace_check(const struct scratch_path *folder, const struct trace_bounds *bounds,
                 struct trace_findings *findings);

#endif
