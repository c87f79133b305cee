/*
 * The throw-away arcade of `make arcade`: the shipped sshd lines behind a real sshd on a loopback
 * port. It ends with the process that started it, which may be a benchmark.
 */
#ifndef SUPPORT_ARCADE_HOST_H
#define SUPPORT_ARCADE_HOST_H

#include <sys/types.h>

#include "support/scratch.h"

/* The words that begin a command line for the visitor with that key. The host is "arcade". */
#define ARCADE_SSH(host, key)                                                                      \
    "ssh", "-F", (host).client_config.text, "-i", scratch_join(&(host).folder, key).text

/* Where DIR lies in the host's folder. */
#define ARCADE_HOST_DIR "home/arcade"

struct arcade_host {
    struct scratch_path folder;
    struct scratch_path client_config;
    int port;
    pid_t script;
    pid_t server;
};

/* `folder` is a scratch folder, which may hold an arcade already. */
struct arcade_host arcade_host_start(struct scratch_path folder, const char *programs,
                                     const char *sshd_lines);
/* The folder stays. */
void arcade_host_stop(const struct arcade_host *host);

/* Makes the files KEY and KEY.pub in the folder. */
void arcade_host_make_key(const struct scratch_path *folder, const char *key);

#endif
