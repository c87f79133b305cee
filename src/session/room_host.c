#include "session/room_host.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "room/server.h"
#include "sys/clock.h"
#include "sys/daemon.h"
#include "sys/signals.h"
#include "sys/unix_socket.h"
#include "sys/waiter.h"

/* The callers' sockets come first. */
enum {
    SLOT_LISTENER = CALLER_LIMIT,
    SLOT_SIGNALS,
    SLOT_COUNT
};

struct host {
    struct room_server *server;
    struct listener listener;
    struct pollfd fds[SLOT_COUNT];
};

static void admit(struct host *host, int socket)
{
    const int index = room_server_admit(host->server, clock_now());
    if (index >= 0) {
        host->fds[index] = (struct pollfd){socket, POLLIN, POLLIN};
    } else {
        socket_close(&socket);
    }
}

static void receive_all(struct host *host)
{
    for (int i = 0; i < CALLER_LIMIT; i++) {
        struct wire *wire = &host->server->callers[i].wire;
        if (host->fds[i].fd != NO_SOCKET && host->fds[i].revents != 0) {
            wire->hung_up =
                !socket_receive(host->fds[i].fd, WIRE_BYTE_LIMIT - wire->in.length, &wire->in);
        }
    }
}

static void send_all(struct host *host)
{
    for (int i = 0; i < CALLER_LIMIT; i++) {
        struct pollfd *fds = &host->fds[i];
        struct wire *wire = &host->server->callers[i].wire;
        if (fds->fd == NO_SOCKET) {
            continue;
        }
        socket_send(fds->fd, &wire->out);
        fds->events = wire->out.length > 0 || room_server_has_more(host->server, i)
                          ? POLLIN | POLLOUT
                          : POLLIN;
        if (!wire_is_open(wire)) {
            socket_close(&fds->fd);
            room_server_drop(host->server, i);
        }
    }
}

static bool is_told_to_end(const struct host *host)
{
    const struct pollfd *signals = &host->fds[SLOT_SIGNALS];
    const int number = signals->revents != 0 ? signals_next(signals->fd) : 0;
    return number == SIGTERM || number == SIGINT || number == SIGHUP || number == SIGQUIT;
}

static void serve(struct host *host)
{
    while (!is_told_to_end(host)) {
        if (host->fds[SLOT_LISTENER].revents != 0) {
            const int socket = listener_accept(&host->listener);
            if (socket != NO_SOCKET) {
                admit(host, socket);
            }
        }
        receive_all(host);
        const millis next = room_server_update(host->server, clock_now());
        if (room_server_is_empty(host->server)) {
            return;
        }
        send_all(host);
        poll(host->fds, SLOT_COUNT, timeout_until(next));
    }
}

/* The socket's file goes before the last caller does, who can so rely on that. */
static _Noreturn void run(struct room_server *server, struct listener listener, int founder)
{
    struct host host = {server, listener, {{0}}};
    struct error error;
    for (int i = 0; i < SLOT_COUNT; i++) {
        host.fds[i] = (struct pollfd){.fd = NO_SOCKET, .events = POLLIN};
    }
    host.fds[SLOT_LISTENER].fd = listener.path != NULL ? listener.descriptor : NO_SOCKET;
    admit(&host, founder);
    if (signals_open(&host.fds[SLOT_SIGNALS].fd, &error)) {
        serve(&host);
    }
    listener_close(&host.listener);
    for (int i = 0; i < CALLER_LIMIT; i++) {
        wire_end(&server->callers[i].wire, ENDING_GOODBYE);
    }
    send_all(&host);
    _exit(EXIT_SUCCESS);
}

bool room_host_start(const struct room_rules *room_rules, const struct header *setup,
                     entropy_source *entropy, const char *path, int *socket, struct error *error)
{
    struct listener listener = {0};
    int ends[2] = {NO_SOCKET, NO_SOCKET};
    bool inside = false;
    bool started =
        (path == NULL || listener_open(&listener, path, error)) && socket_pair(ends, error);
    int kept[] = {ends[1], listener.descriptor};
    started = started && daemon_fork("room", kept, path != NULL ? 2 : 1, &inside, error);
    if (inside) {
        listener.descriptor = kept[1];
        run(room_server_create(room_rules, setup, entropy), listener, kept[0]);
    }
    socket_close(&ends[1]);
    if (started) {
        listener_hand_over(&listener);
    } else {
        listener_close(&listener);
        socket_close(&ends[0]);
    }
    *socket = ends[0];
    return started;
}
