#include "tetris/versus/net_opponent.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "sys/unix_socket.h"
#include "sys/user.h"
#include "tetris/net/peer.h"
#include "tetris/rules/match_replay.h"
#include "tetris/spec.h"

enum {
    /* Under WIRE_SILENCE_LIMIT, for which a guest queued behind a mute caller will wait. */
    GREETING_LIMIT = 3000
};

struct net_opponent {
    struct listener listener; /* closed for a guest */
    int socket;               /* NO_SOCKET while a host waits */
    struct peer peer;         /* open while there is a socket */
    millis called_at;
};

static const char *own_name(const struct session *session)
{
    const char *name = config_text(session->config, SETTING_NAME);
    return *name != '\0' ? name : user_name();
}

static void hang_up(struct net_opponent *net)
{
    if (net->socket != NO_SOCKET) {
        wire_end(&net->peer.wire, ENDING_GOODBYE, NULL);
        socket_send(net->socket, &net->peer.wire.out);
        socket_close(&net->socket);
        peer_close(&net->peer);
    }
}

void net_opponent_close(struct net_opponent *net)
{
    hang_up(net);
    listener_close(&net->listener);
    free(net);
}

/* Returns the path to use, which the caller frees, or NULL. */
static char *resolve(const struct session *session, const char *path, struct error *error)
{
    const char *program = session->game->spec->program;
    if (*path != '\0') {
        return string_copy(path);
    }
    return socket_prepare_default(program, error) ? socket_default_path(program) : NULL;
}

struct net_opponent *net_opponent_host(const struct session *session, const char *path,
                                       struct error *error)
{
    char *resolved = resolve(session, path, error);
    struct listener listener;
    const bool opened = resolved != NULL && listener_open(&listener, resolved, error);
    free(resolved);
    return opened ? NEW_WITH(struct net_opponent, listener, .socket = NO_SOCKET) : NULL;
}

struct net_opponent *net_opponent_join(const struct session *session, const char *path,
                                       struct error *error)
{
    char *resolved = resolve(session, path, error);
    int socket = NO_SOCKET;
    const bool connected = resolved != NULL && socket_connect(resolved, &socket, error);
    free(resolved);
    if (!connected) {
        return NULL;
    }
    return NEW_WITH(struct net_opponent, .socket = socket,
                    .peer = peer_join(own_name(session), session->now));
}

/* Call it after anything that may have left words to send. */
static void watch_socket(const struct net_opponent *net, struct session *session)
{
    session_watch(session, net->socket, net->peer.wire.out.length > 0 ? POLLIN | POLLOUT : POLLIN);
}

static void watch_listener(const struct net_opponent *net, struct session *session)
{
    if (net->listener.path != NULL) {
        session_watch(session, net->listener.descriptor, POLLIN);
    }
}

static millis exchange(struct net_opponent *net, struct seat *own, struct seat *opponent,
                       millis now)
{
    struct wire *wire = &net->peer.wire;
    if (!socket_receive(net->socket, WIRE_BYTE_LIMIT - wire->in.length, &wire->in)) {
        wire->hung_up = true;
    }
    const millis next = peer_update(&net->peer, own, opponent, now);
    socket_send(net->socket, &wire->out);
    return next;
}

/* One at a time, so that a stream of callers cannot hold up the keys. */
static void turn_caller_away(const struct net_opponent *net)
{
    int caller = listener_accept(&net->listener);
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

static bool begin_match(struct net_opponent *net, struct match *match, struct session *session);

static millis begin_round(struct match *match, struct session *session)
{
    return peer_begin_round(&match->opponent.net->peer, &session->seats[SIDE_OWN]);
}

static void note_rematch(struct match *match, const struct peer *peer)
{
    struct error note;
    if (peer->rematch.own != NEVER) {
        error_set(&note, _("Waiting for %s"), peer->opponent_name);
        match_note(match, note.message);
    } else if (peer->rematch.opponent != NEVER) {
        error_set(&note, _("%s wants a rematch"), peer->opponent_name);
        match_note(match, note.message);
    }
}

static millis tick(struct match *match, struct session *session)
{
    struct net_opponent *net = match->opponent.net;
    struct peer *peer = &net->peer;
    /* This comes a tick after the ending, so that the last lines before it have been judged. */
    if (!wire_is_open(&peer->wire)) {
        match_break_off(match, session, peer->wire.reason.message);
        hang_up(net);
        listener_close(&net->listener);
        return NEVER;
    }
    turn_caller_away(net);
    const millis next =
        exchange(net, &session->seats[SIDE_OWN], &session->seats[SIDE_OPPONENT], session->now);
    note_rematch(match, peer);
    if (has_match(peer)) {
        begin_match(net, match, session);
    }
    watch_socket(net, session);
    watch_listener(net, session);
    return wire_is_open(&peer->wire) ? next : session->now;
}

static void end_round(struct match *match, struct session *session)
{
    peer_end_round(&match->opponent.net->peer, &session->seats[SIDE_OWN]);
    watch_socket(match->opponent.net, session);
}

static bool is_ready(struct match *match, struct session *session)
{
    const bool ready = peer_get_ready(&match->opponent.net->peer);
    watch_socket(match->opponent.net, session);
    return ready;
}

static void rematch(struct match *match, struct session *session)
{
    (void)session;
    peer_ask_rematch(&match->opponent.net->peer);
}

static void close_opponent(struct match *match)
{
    net_opponent_close(match->opponent.net);
}

static const struct opponent_type net_type = {
    .is_person = true,
    .begin_round = begin_round,
    .tick = tick,
    .end_round = end_round,
    .is_ready = is_ready,
    .rematch = rematch,
    .close = close_opponent,
};

/* A failure ends the wire. */
static bool begin_match(struct net_opponent *net, struct match *match, struct session *session)
{
    struct peer *peer = &net->peer;
    struct header header = header_copy(&peer->header);
    if (!peer->hosting) {
        header_set(&header, HEADER_PRESET, VERSUS_MODE);
    }
    header_set(&header, HEADER_PLAYER, peer->own_name);
    header_set(&header, HEADER_OPPONENT, peer->opponent_name);
    struct error error;
    const struct opponent opponent = {.type = &net_type, .net = net};
    const bool begun = match_begin(match, session, opponent, &header, &error);
    if (!begun) {
        wire_end(&peer->wire, ENDING_RULES, error.message);
    }
    header_free(&header);
    return begun;
}

/* The current mode if it has rounds, or else the usual one. The caller frees it. */
static struct header hosted_rules(struct session *session)
{
    const struct config *config = session->config;
    struct header rules = header_get_value(&session->setup, &mode_parameters[MODE_ROUNDS]) > 0
                              ? header_copy(&session->setup)
                              : preset_header(config_preset(config, VERSUS_MODE), config->spec);
    if (header_get(&rules, HEADER_SEED) == NULL) {
        header_set_seed(&rules, random_next(&session->random));
    }
    tetris_prepare(config, &rules);
    return rules;
}

static void answer_caller(struct session *session, struct net_opponent *net)
{
    net->socket = listener_accept(&net->listener);
    if (net->socket != NO_SOCKET) {
        struct header rules = hosted_rules(session);
        net->peer = peer_host(own_name(session), &rules, session->now);
        net->called_at = session->now;
        header_free(&rules);
    }
}

/* Such as another host, finding out whether the socket is in use. */
static bool is_mute_caller(const struct peer *peer)
{
    return peer->hosting && peer->stage == PEER_GREETING && peer->wire.in.length == 0 &&
           (wire_is_open(&peer->wire) || peer->wire.ending == ENDING_DISCONNECT);
}

static enum net_news greet(struct net_opponent *net, struct match *match, struct session *session,
                           millis *next, struct error *error)
{
    struct peer *peer = &net->peer;
    *next = NEVER;
    if (net->socket == NO_SOCKET) {
        answer_caller(session, net);
    }
    if (net->socket == NO_SOCKET) {
        return NET_WAITING;
    }
    *next = exchange(net, NULL, NULL, session->now);
    if (is_mute_caller(peer)) {
        *next = net->called_at + GREETING_LIMIT;
        if (session->now >= *next || !wire_is_open(&peer->wire)) {
            hang_up(net);
        }
        return NET_WAITING;
    }
    if (has_match(peer) && begin_match(net, match, session)) {
        return NET_BEGUN;
    }
    if (!wire_is_open(&peer->wire)) {
        *error = peer->wire.reason;
        hang_up(net);
        return NET_FAILED;
    }
    return NET_WAITING;
}

enum net_news net_opponent_wait(struct net_opponent *net, struct match *match,
                                struct session *session, millis *next, struct error *error)
{
    const enum net_news news = greet(net, match, session, next, error);
    /* Until one caller has become the opponent, the next stays in the queue. */
    if (net->socket != NO_SOCKET) {
        watch_socket(net, session);
    } else {
        watch_listener(net, session);
    }
    return news;
}
