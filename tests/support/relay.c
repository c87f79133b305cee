#include "support/relay.h"

#include <check.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "sys/clock.h"
#include "sys/unix_socket.h"
#include "sys/waiter.h"

enum {
    PATIENCE = 15000,
    CHUNK_LIMIT = 8192
};

static bool awaits_input(int descriptor)
{
    return wait_for_descriptor(descriptor, POLLIN, clock_now() + PATIENCE) != 0;
}

static void carry(int from, int to)
{
    struct buffer bytes = {0};
    for (bool open = true; open && awaits_input(from);) {
        open = socket_receive(from, CHUNK_LIMIT, &bytes);
        poll(NULL, 0, RELAY_DELAY);
        socket_send(to, &bytes);
    }
    shutdown(to, SHUT_WR);
    buffer_free(&bytes);
}

static _Noreturn void run(struct listener *listener, const char *far)
{
    struct error error;
    int host = NO_SOCKET;
    if (!awaits_input(listener->descriptor) || !socket_connect(far, &host, &error)) {
        _exit(1);
    }
    const int guest = listener_accept(listener);
    listener_close(listener);
    if (fork() == 0) {
        carry(guest, host);
    } else {
        carry(host, guest);
        wait(NULL);
    }
    _exit(0);
}

pid_t relay_start(const char *near, const char *far)
{
    struct listener listener;
    struct error error;
    ck_assert_msg(listener_open(&listener, near, &error), "%s", error.message);
    const pid_t relay = fork();
    ck_assert_int_ge(relay, 0);
    if (relay == 0) {
        run(&listener, far);
    }
    /* The file is the relay's to remove. */
    close(listener.descriptor);
    free(listener.path);
    return relay;
}

void relay_wait(pid_t relay)
{
    int status = -1;
    ck_assert_int_eq(waitpid(relay, &status, 0), relay);
    ck_assert_int_eq(status, 0);
}
