#include "support/arcade_host.h"

#include <check.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/buffer.h"
#include "support/command.h"
#include "support/process.h"

#define SCRIPT (PROJECT_DIR "/conf/make/arcade.sh")

enum {
    DECIMAL = 10
};

/* The script's first line ends "... on port N. In another terminal, run:" */
static int read_port(int output)
{
    char text[BUFSIZ] = "";
    const char *port = read(output, text, sizeof text - 1) > 0 ? strstr(text, "port ") : NULL;
    if (port == NULL) {
        ck_abort_msg("the arcade did not open: run make setup test-ssh");
    }
    return (int)strtol(port + strlen("port "), NULL, DECIMAL);
}

static void write_client_config(struct arcade_host *host)
{
    struct buffer text = {0};
    buffer_printf(&text, "HostName 127.0.0.1\nPort %d\nUser play\n", host->port);
    buffer_printf(&text, "UserKnownHostsFile \"%s/known_hosts\"\n", host->folder.text);
    buffer_add(&text, "GlobalKnownHostsFile none\n"
                      "IdentitiesOnly yes\n"
                      "IdentityAgent none\n"
                      "IgnoreUnknown ObscureKeystrokeTiming\n"
                      "ObscureKeystrokeTiming no\n"
                      "SendEnv *\n");
    host->client_config = scratch_write(&host->folder, "ssh_config", buffer_text(&text));
    buffer_free(&text);
}

struct arcade_host arcade_host_start(struct scratch_path folder, const char *programs,
                                     const char *sshd_lines)
{
    struct arcade_host host = {.folder = folder};
    int output[2];
    if (pipe2(output, O_CLOEXEC) != 0 || (host.script = fork()) < 0) {
        ck_abort_msg("cannot start the arcade");
    }
    if (host.script == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(output[1], STDOUT_FILENO);
        command_exec(WORDS("sh", SCRIPT, programs, sshd_lines, folder.text), &folder, NULL);
    }
    close(output[1]);
    host.port = read_port(output[0]);
    write_client_config(&host);
    close(output[0]);
    process_children(host.script, &host.server, 1);
    return host;
}

void arcade_host_stop(const struct arcade_host *host)
{
    kill(host->script, SIGTERM);
    waitpid(host->script, NULL, 0);
}

void arcade_host_make_key(const struct scratch_path *folder, const char *key)
{
    const pid_t child = fork();
    if (child == 0) {
        command_exec(WORDS("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key), folder, NULL);
    }
    waitpid(child, NULL, 0);
}
