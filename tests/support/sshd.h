/*
 * OpenSSH's server on a free loopback port, for the present user alone, with keys and settings of
 * its own. Clients reach it through a relay that can be frozen or cut. Both die with the test.
 */
#ifndef SUPPORT_SSHD_H
#define SUPPORT_SSHD_H
#include <sys/types.h>

#include "support/scratch.h"

#define SSHD_HOST "server"

struct sshd {
    struct scratch_path folder;
    struct scratch_path home;          /* HOME in its sessions */
    struct scratch_path client_config; /* ssh -F client_config SSHD_HOST */
    pid_t server;
    pid_t relay;
};

/* `programs` is the folder that comes first in the PATH of its sessions. */
struct sshd sshd_start(const char *programs);
void sshd_stop(struct sshd *sshd);

/* The relay carries one connection at a time. While it is frozen, nothing passes either way. */
void sshd_freeze_link(const struct sshd *sshd);
void sshd_thaw_link(const struct sshd *sshd);
/* Drops the connection. The next one gets through. */
void sshd_cut_link(const struct sshd *sshd);

#endif
