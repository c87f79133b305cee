#include "support/sshd.h"

#include <arpa/inet.h>
#include <check.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "support/command.h"
#include "sys/clock.h"

#define SSHD_PROGRAM "/usr/sbin/sshd"

enum {
    PATIENCE = 15000,
    RETRY_TIME = 5,
    CHUNK_SIZE = 16384,
    CUT_SIGNAL = SIGUSR1,
};

static struct sockaddr_in loopback(int port)
{
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

/* With SO_REUSEADDR, sshd may listen on a port that we hold, and so nobody else takes it first. */
static int bind_free_port(int *port)
{
    const int descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    struct sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    ck_assert_int_eq(bind(descriptor, (struct sockaddr *)&address, size), 0);
    ck_assert_int_eq(getsockname(descriptor, (struct sockaddr *)&address, &size), 0);
    *port = ntohs(address.sin_port);
    return descriptor;
}

/* Returns -1 if nobody listens there. */
static int connect_to(int port)
{
    const int descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const struct sockaddr_in address = loopback(port);
    if (connect(descriptor, (const struct sockaddr *)&address, sizeof address) != 0) {
        close(descriptor);
        return -1;
    }
    return descriptor;
}

static pid_t fork_dependant(void)
{
    const pid_t child = fork();
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    } else {
        ck_assert_int_gt(child, 0);
    }
    return child;
}

static bool pass_on(int from, int to)
{
    char bytes[CHUNK_SIZE];
    const ssize_t length = read(from, bytes, sizeof bytes);
    setsockopt(to, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    return length > 0 && send(to, bytes, (size_t)length, MSG_NOSIGNAL) == length;
}

/* Until either end hangs up, or CUT_SIGNAL, which only the wait lets in, interrupts. */
static void carry(int client, int server)
{
    sigset_t none;
    sigemptyset(&none);
    struct pollfd ends[] = {{.fd = client, .events = POLLIN}, {.fd = server, .events = POLLIN}};
    bool open = true;
    while (open && ppoll(ends, COUNT_OF(ends), NULL, &none) > 0) {
        open = (ends[0].revents == 0 || pass_on(client, server)) &&
               (ends[1].revents == 0 || pass_on(server, client));
    }
    close(client);
    close(server);
}

static void interrupt_wait(int signal_number)
{
    (void)signal_number;
}

static _Noreturn void run_relay(int listener, int server_port)
{
    sigset_t cut;
    sigemptyset(&cut);
    sigaddset(&cut, CUT_SIGNAL);
    sigprocmask(SIG_BLOCK, &cut, NULL);
    sigaction(CUT_SIGNAL, &(struct sigaction){.sa_handler = interrupt_wait}, NULL);
    for (int client = 0; (client = accept(listener, NULL, NULL)) >= 0;) {
        carry(client, connect_to(server_port));
    }
    _exit(EXIT_FAILURE);
}

static void run_script(const struct sshd *sshd, const char *script)
{
    struct command_result result = command_run(WORDS("sh", "-ec", script), &sshd->folder);
    ck_assert_msg(result.status == 0, "%s: %s", script, result.errors);
    command_free(&result);
}

static void write_server_config(const struct sshd *sshd, int port, const char *programs)
{
    const char *folder = sshd->folder.text;
    struct buffer text = {0};
    buffer_printf(&text, "ListenAddress 127.0.0.1:%d\n", port);
    buffer_printf(&text, "HostKey \"%s/host_key\"\n", folder);
    buffer_printf(&text, "AuthorizedKeysFile \"%s/user_key.pub\"\n", folder);
    buffer_printf(&text, "SetEnv \"HOME=%s\" \"PATH=%s:/usr/bin:/bin\"\n", sshd->home.text,
                  programs);
    buffer_add(&text, "AuthenticationMethods publickey\n"
                      "AcceptEnv LANG ASAN_OPTIONS UBSAN_OPTIONS LSAN_OPTIONS\n"
                      "PermitUserRC no\n"
                      "PidFile none\n"
                      "StrictModes no\n");
    scratch_write(&sshd->folder, "sshd_config", buffer_text(&text));
    buffer_free(&text);
}

static void write_client_config(struct sshd *sshd, int port)
{
    const char *folder = sshd->folder.text;
    struct buffer text = {0};
    buffer_printf(&text, "HostName 127.0.0.1\nPort %d\n", port);
    buffer_printf(&text, "IdentityFile \"%s/user_key\"\n", folder);
    buffer_printf(&text, "UserKnownHostsFile \"%s/known_hosts\"\n", folder);
    buffer_add(&text, "GlobalKnownHostsFile none\n"
                      "HostKeyAlias " SSHD_HOST "\n"
                      "IdentitiesOnly yes\n"
                      "IdentityAgent none\n"
                      "BatchMode yes\n"
                      "KexAlgorithms curve25519-sha256\n"
                      "SendEnv LANG ASAN_OPTIONS UBSAN_OPTIONS LSAN_OPTIONS\n");
    sshd->client_config = scratch_write(&sshd->folder, "ssh_config", buffer_text(&text));
    buffer_free(&text);
}

static void wait_until_listening(const struct sshd *sshd, int port)
{
    const millis deadline = clock_now() + PATIENCE;
    int connection = -1;
    while ((connection = connect_to(port)) < 0) {
        ck_assert_msg(waitpid(sshd->server, NULL, WNOHANG) == 0 && clock_now() < deadline,
                      "sshd did not start: see %s/log", sshd->folder.text);
        poll(NULL, 0, RETRY_TIME);
    }
    close(connection);
}

/*
 * sshd gives each pty to the group "tty" if there is one, and hangs up where an ordinary user may
 * not do that, as in some containers. So nss_wrapper shows it accounts without that group.
 */
#define WITH_OWN_ACCOUNTS                                                                          \
    "echo \"$(id -un):x:$(id -u):$(id -g)::$HOME/home:/bin/sh\" >passwd\n"                         \
    "echo \"players:x:$(id -g):\" >group\n"                                                        \
    "export NSS_WRAPPER_PASSWD=\"$HOME/passwd\" NSS_WRAPPER_GROUP=\"$HOME/group\"\n"               \
    "export LD_PRELOAD=libnss_wrapper.so\n"
/* Run by root, it needs this empty folder, which only starting the system's service makes. */
#define WITH_PRIVILEGE_FOLDER "mkdir -p -m 755 /run/sshd\n"
#define RUN_SERVER "exec " SSHD_PROGRAM " -D -f \"$HOME/sshd_config\" -E \"$HOME/log\""

static int start_server(struct sshd *sshd, const char *programs)
{
    int port = 0;
    const int reservation = bind_free_port(&port);
    write_server_config(sshd, port, programs);
    const char *script =
        geteuid() == 0 ? WITH_PRIVILEGE_FOLDER RUN_SERVER : WITH_OWN_ACCOUNTS RUN_SERVER;
    sshd->server = fork_dependant();
    if (sshd->server == 0) {
        command_exec(WORDS("sh", "-ec", script), &sshd->folder, NULL);
    }
    wait_until_listening(sshd, port);
    close(reservation);
    return port;
}

static int start_relay(struct sshd *sshd, int server_port)
{
    int port = 0;
    const int listener = bind_free_port(&port);
    ck_assert_int_eq(listen(listener, 1), 0);
    sshd->relay = fork_dependant();
    if (sshd->relay == 0) {
        run_relay(listener, server_port);
    }
    close(listener);
    return port;
}

struct sshd sshd_start(const char *programs)
{
    ck_assert_msg(access(SSHD_PROGRAM, X_OK) == 0, "no sshd: run make setup test-ssh");
    struct sshd sshd = {.folder = scratch_create()};
    sshd.home = scratch_join(&sshd.folder, "home");
    run_script(&sshd, "mkdir home\n"
                      "ssh-keygen -q -t ed25519 -N '' -f host_key\n"
                      "ssh-keygen -q -t ed25519 -N '' -f user_key\n"
                      "echo " SSHD_HOST " $(cat host_key.pub) >known_hosts");
    const int server_port = start_server(&sshd, programs);
    write_client_config(&sshd, start_relay(&sshd, server_port));
    return sshd;
}

static void end_process(pid_t process)
{
    kill(process, SIGKILL);
    ck_assert_int_eq(waitpid(process, NULL, 0), process);
}

void sshd_stop(struct sshd *sshd)
{
    end_process(sshd->relay);
    end_process(sshd->server);
    scratch_remove(&sshd->folder);
}

void sshd_freeze_link(const struct sshd *sshd)
{
    kill(sshd->relay, SIGSTOP);
    ck_assert_int_eq(waitpid(sshd->relay, NULL, WUNTRACED), sshd->relay);
}

void sshd_thaw_link(const struct sshd *sshd)
{
    ck_assert_int_eq(kill(sshd->relay, SIGCONT), 0);
}

void sshd_cut_link(const struct sshd *sshd)
{
    ck_assert_int_eq(kill(sshd->relay, CUT_SIGNAL), 0);
}
