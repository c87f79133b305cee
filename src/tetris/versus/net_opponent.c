#include "tetris/versus/net_opponent.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "sys/unix_socket.h"
#include "sys/user.h"
#include "tetris/front.h"
#include "tetris/net/peer.h"
#include "tetris/presets.h"
#include "tetris/srs_plus.h"
#include "tetris/versus/match.h"

enum {
    /* Under WIRE_SILENCE_LIMIT, for which a guest queued behind a mute caller will wait. */
    GREETING_LIMIT = 3000
};

struct remote {
    struct tetris_front *front; /* which points back here */
    struct listener listener;   /* closed for a guest */
    int socket;                 /* NO_SOCKET while a host waits */
    struct peer peer;           /* open while there is a socket */
    millis called_at;
};

static struct remote *remote_of(const struct app *app)
{
    const struct tetris_front *front = app->front;
    return front->remote;
}

static const char *own_name(const struct app *app)
{
    const char *name = config_text(app->config, SETTING_NAME);
    return *name != '\0' ? name : user_name();
}

static void hang_up(struct remote *remote)
{
    if (remote->socket != NO_SOCKET) {
        wire_end(&remote->peer.wire, ENDING_GOODBYE, NULL);
        socket_send(remote->socket, &remote->peer.wire.out);
        socket_close(&remote->socket);
        peer_close(&remote->peer);
    }
}

static void destroy(struct remote *remote)
{
    hang_up(remote);
    listener_close(&remote->listener);
    remote->front->remote = NULL;
    free(remote);
}

/* Returns the path to use, which the caller frees, or NULL. */
static char *resolve(const struct app *app, const char *path, struct error *error)
{
    const char *program = app->game->spec->program;
    if (*path != '\0') {
        return string_copy(path);
    }
    return socket_prepare_default(program, error) ? socket_default_path(program) : NULL;
}

static struct remote *install(struct app *app, struct listener listener, int socket)
{
    struct remote *remote = NEW(struct remote);
    *remote = (struct remote){.front = app->front, .listener = listener, .socket = socket};
    remote->front->remote = remote;
    return remote;
}

bool remote_host(struct app *app, const char *path, struct error *error)
{
    char *resolved = resolve(app, path, error);
    struct listener listener;
    const bool opened = resolved != NULL && listener_open(&listener, resolved, error);
    free(resolved);
    if (opened) {
        install(app, listener, NO_SOCKET);
    }
    return opened;
}

bool remote_join(struct app *app, const char *path, struct error *error)
{
    char *resolved = resolve(app, path, error);
    int socket = NO_SOCKET;
    const bool connected = resolved != NULL && socket_connect(resolved, &socket, error);
    free(resolved);
    if (connected) {
        install(app, (struct listener){0}, socket)->peer = peer_join(own_name(app), app->now);
    }
    return connected;
}

void remote_cancel(struct app *app)
{
    destroy(remote_of(app));
}

static millis exchange(struct remote *remote, struct seat *own, struct seat *opponent, millis now)
{
    struct wire *wire = &remote->peer.wire;
    if (!socket_receive(remote->socket, WIRE_BYTE_LIMIT - wire->in.length, &wire->in)) {
        wire->hung_up = true;
    }
    const millis next = peer_update(&remote->peer, own, opponent, now);
    socket_send(remote->socket, &wire->out);
    return next;
}

/* One at a time, so that a stream of callers cannot hold up the keys. */
static void turn_caller_away(const struct remote *remote)
{
    int caller = listener_accept(&remote->listener);
    if (caller != NO_SOCKET) {
        struct buffer refusal = {0};
        buffer_add(&refusal, PEER_REFUSAL);
        socket_send(caller, &refusal);
        buffer_free(&refusal);
        socket_close(&caller);
    }
}

static bool has_match(struct peer *peer)
{
    return peer->stage == PEER_AGREED && peer_get_ready(peer);
}

static void begin_match(struct app *app);

static void begin_round(struct app *app)
{
    struct remote *remote = remote_of(app);
    tetris_countdown_shorten(app, peer_begin_round(&remote->peer, &app->match.seat));
}

static void note_rematch(struct app *app, const struct peer *peer)
{
    struct error note;
    if (peer->rematch.own != NEVER) {
        error_set(&note, _("Waiting for %s"), peer->opponent_name);
        versus_note(app, note.message);
    } else if (peer->rematch.opponent != NEVER) {
        error_set(&note, _("%s wants a rematch"), peer->opponent_name);
        versus_note(app, note.message);
    }
}

static millis tick(struct app *app)
{
    struct remote *remote = remote_of(app);
    struct peer *peer = &remote->peer;
    /* This comes a tick after the ending, so that the last lines before it have been judged. */
    if (!wire_is_open(&peer->wire)) {
        versus_break_off(app, peer->wire.reason.message);
        hang_up(remote);
        listener_close(&remote->listener);
        return NEVER;
    }
    turn_caller_away(remote);
    const millis next = exchange(remote, &app->match.seat, &versus_of(app)->opponent, app->now);
    note_rematch(app, peer);
    if (has_match(peer)) {
        begin_match(app);
    }
    return wire_is_open(&peer->wire) ? next : app->now;
}

static void end_round(struct app *app)
{
    peer_end_round(&remote_of(app)->peer, &app->match.seat);
}

static bool is_ready(struct app *app)
{
    return peer_get_ready(&remote_of(app)->peer);
}

static void rematch(struct app *app)
{
    peer_ask_rematch(&remote_of(app)->peer);
}

static void close_opponent(struct versus *versus)
{
    destroy(versus->source.remote);
}

static const struct opponent_type remote_opponent = {
    .begin_round = begin_round,
    .tick = tick,
    .end_round = end_round,
    .is_ready = is_ready,
    .rematch = rematch,
    .close = close_opponent,
};

/* A failure ends the wire. */
static void begin_match(struct app *app)
{
    struct remote *remote = remote_of(app);
    struct peer *peer = &remote->peer;
    struct header header = header_copy(&peer->header);
    if (!peer->hosting) {
        header_set(&header, HEADER_PRESET, VERSUS_MODE);
    }
    header_set(&header, HEADER_PLAYER, peer->own_name);
    header_set(&header, HEADER_OPPONENT, peer->opponent_name);
    struct error error;
    const struct opponent_source source = {.type = &remote_opponent, .remote = remote};
    if (!versus_begin(app, source, &header, &error)) {
        wire_end(&peer->wire, ENDING_RULES, error.message);
    }
    header_free(&header);
}

/* The mode in hand if it has rounds, or else the usual one. The caller frees it. */
static struct header hosted_rules(struct app *app)
{
    const struct config *config = app->config;
    struct header rules = header_get_value(&app->setup, &mode_parameters[MODE_ROUNDS]) > 0
                              ? header_copy(&app->setup)
                              : preset_header(config_preset(config, VERSUS_MODE), config->spec);
    if (header_get(&rules, HEADER_SEED) == NULL) {
        header_set_seed(&rules, random_next(&app->random));
    }
    srs_plus_complete(config, &rules);
    return rules;
}

static void answer_caller(struct app *app, struct remote *remote)
{
    remote->socket = listener_accept(&remote->listener);
    if (remote->socket != NO_SOCKET) {
        struct header rules = hosted_rules(app);
        remote->peer = peer_host(own_name(app), &rules, app->now);
        remote->called_at = app->now;
        header_free(&rules);
    }
}

/* Such as another host, finding out whether the socket is in use. */
static bool is_mute_caller(const struct peer *peer)
{
    return peer->hosting && peer->stage == PEER_GREETING && peer->wire.in.length == 0 &&
           (wire_is_open(&peer->wire) || peer->wire.ending == ENDING_DISCONNECT);
}

enum remote_news remote_wait(struct app *app, millis *next, struct error *error)
{
    struct remote *remote = remote_of(app);
    struct peer *peer = &remote->peer;
    *next = NEVER;
    if (remote->socket == NO_SOCKET) {
        answer_caller(app, remote);
    }
    if (remote->socket == NO_SOCKET) {
        return REMOTE_WAITING;
    }
    *next = exchange(remote, NULL, NULL, app->now);
    if (is_mute_caller(peer)) {
        *next = remote->called_at + GREETING_LIMIT;
        if (app->now >= *next || !wire_is_open(&peer->wire)) {
            hang_up(remote);
        }
        return REMOTE_WAITING;
    }
    if (has_match(peer)) {
        begin_match(app);
    }
    if (!wire_is_open(&peer->wire)) {
        *error = peer->wire.reason;
        hang_up(remote);
        return REMOTE_FAILED;
    }
    return peer->stage == PEER_PLAYING ? REMOTE_BEGUN : REMOTE_WAITING;
}

size_t remote_watch(const struct app *app, struct pollfd *watched)
{
    const struct remote *remote = remote_of(app);
    if (remote == NULL) {
        return 0;
    }
    size_t count = 0;
    const bool connected = remote->socket != NO_SOCKET;
    if (connected) {
        const short events = remote->peer.wire.out.length > 0 ? POLLIN | POLLOUT : POLLIN;
        watched[count++] = (struct pollfd){.fd = remote->socket, .events = events};
    }
    /* Until one caller has become the opponent, the next stays in the queue. */
    const bool in_match = versus_of(app)->source.type == &remote_opponent;
    if (remote->listener.path != NULL && (!connected || in_match)) {
        watched[count++] = (struct pollfd){.fd = remote->listener.descriptor, .events = POLLIN};
    }
    return count;
}
