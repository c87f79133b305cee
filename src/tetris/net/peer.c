#include "tetris/net/peer.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "base/language.h"
#include "base/lines.h"
#include "base/number.h"
#include "base/utf8.h"
#include "tetris/rules/match_rules.h"
#include "tetris/rules/rules.h"

#define GREETING "ctetris versus "

enum {
    REMATCH_STREAM = 4, /* apart from the streams that the rules draw from the same seed */
    LONGEST_HEAD_START = 1000,
};

static const struct consent no_consent = {NEVER, NEVER};
static const struct schema mode_schema = {mode_parameters, MODE_PARAMETER_COUNT};

static bool is_mutual(struct consent consent)
{
    return consent.own != NEVER && consent.opponent != NEVER;
}

static struct peer open_peer(const char *name, millis now)
{
    struct peer peer = {.wire = wire_open(now), .ready = no_consent, .rematch = no_consent};
    utf8_clean(peer.own_name, sizeof peer.own_name, name);
    return peer;
}

static void greet(struct peer *peer)
{
    buffer_printf(&peer->wire.out, GREETING "%d %s\n", PROTOCOL_VERSION, peer->own_name);
}

struct peer peer_host(const char *name, const struct header *rules, millis now)
{
    struct peer peer = open_peer(name, now);
    uint64_t seed = 0;
    struct error ignored;
    header_get_seed(rules, &seed, &ignored);
    peer.hosting = true;
    peer.header = header_copy(rules);
    header_set_seed(&peer.header, seed);
    peer.random = random_seeded(seed, REMATCH_STREAM);
    return peer;
}

struct peer peer_join(const char *name, millis now)
{
    struct peer peer = open_peer(name, now);
    greet(&peer);
    return peer;
}

void peer_close(struct peer *peer)
{
    wire_close(&peer->wire);
    header_free(&peer->header);
}

static void agree(struct peer *peer)
{
    peer->stage = PEER_AGREED;
    peer->ready = no_consent;
    peer->rematch = no_consent;
    peer->moves_heard = 0;
    peer_get_ready(peer);
}

static void offer_match(struct peer *peer)
{
    buffer_printf(&peer->wire.out, "match %s\n", header_get(&peer->header, HEADER_SEED));
    agree(peer);
}

static void offer_rules(struct peer *peer)
{
    struct buffer *out = &peer->wire.out;
    for (size_t i = 0; i < mode_schema.count; i++) {
        const struct parameter *parameter = &mode_schema.items[i];
        buffer_printf(out, "rule %s ", parameter->key);
        parameter_write(parameter, header_get_value(&peer->header, parameter), out);
        buffer_add_char(out, '\n');
    }
}

static bool refuse_line(struct peer *peer, const char *word)
{
    struct error detail;
    error_set(&detail, _("\"%.20s\" has no place here"), word);
    return wire_end(&peer->wire, ENDING_MALFORMED, detail.message);
}

static bool hear_greeting(struct peer *peer, char *line)
{
    if (strncmp(line, GREETING, strlen(GREETING)) != 0) {
        return refuse_line(peer, line);
    }
    line += strlen(GREETING);
    const char *word = word_next(&line);
    int version = 0;
    if (!number_parse_int(word, 0, INT_MAX, &version)) {
        return refuse_line(peer, word);
    }
    if (peer->hosting) {
        greet(peer);
    }
    if (version != PROTOCOL_VERSION) {
        struct error detail;
        error_set(&detail, _("theirs is %d and ours is %d"), version, PROTOCOL_VERSION);
        return wire_end(&peer->wire, ENDING_VERSION, detail.message);
    }
    utf8_clean(peer->opponent_name, sizeof peer->opponent_name, *line != '\0' ? line : "?");
    wire_start_pinging(&peer->wire);
    peer->stage = PEER_AGREEING;
    peer->ready.own = peer->wire.now; /* from now on the host keeps us waiting */
    if (peer->hosting) {
        offer_rules(peer);
        offer_match(peer);
    }
    return true;
}

/* Only parameters of the mode get into the header, so the host can set no position. */
static bool hear_rule(struct peer *peer, char *rest)
{
    const char *key = word_next(&rest);
    const int index = schema_find(mode_schema, key);
    struct error error;
    int value = 0;
    if (index < 0) {
        error_set(&error, _("unknown rule \"%.20s\""), key);
    } else if (parameter_parse(&mode_schema.items[index], rest, &value, &error)) {
        header_set_value(&peer->header, &mode_schema.items[index], value);
        return true;
    } else {
        error_prefix(&error, "%s", key);
    }
    return wire_end(&peer->wire, ENDING_RULES, error.message);
}

static bool hear_match(struct peer *peer, const char *rest)
{
    uint64_t seed = 0;
    struct error error;
    if (!header_parse_seed(rest, &seed, &error)) {
        return wire_end(&peer->wire, ENDING_RULES, error.message);
    }
    if (header_get_value(&peer->header, &mode_parameters[MODE_ROUNDS]) == 0) {
        return wire_end(&peer->wire, ENDING_RULES, NULL);
    }
    header_set_seed(&peer->header, seed);
    agree(peer);
    return true;
}

static void settle_rematch(struct peer *peer)
{
    if (!is_mutual(peer->rematch)) {
        return;
    }
    if (peer->hosting) {
        header_set_seed(&peer->header, random_next(&peer->random));
        offer_match(peer);
    } else {
        peer->stage = PEER_AGREEING;
        peer->ready = (struct consent){peer->wire.now, NEVER};
    }
}

static bool hear_move(struct peer *peer, char *line, const struct seat *own, struct seat *opponent)
{
    struct move move = {0};
    struct error error;
    if (!log_parse_move(line, &tetris_rules, &move, &error)) {
        return wire_end(&peer->wire, ENDING_MALFORMED, error.message);
    }
    if (++peer->moves_heard > PEER_MOVE_LIMIT) {
        return wire_end(&peer->wire, ENDING_FLOOD, NULL);
    }
    return peer_check_take(&peer->check, &peer->wire, move, own, opponent);
}

static bool hear_in_match(struct peer *peer, char *line, const struct seat *own,
                          struct seat *opponent)
{
    /* The opponent may be a step ahead of our front end, but never ahead of the logs. */
    const bool decided = match_verdict(seat_summary(own), seat_summary(opponent)) != VERDICT_OPEN;
    if (peer->ready.opponent != NEVER || peer->rematch.opponent != NEVER) {
        return refuse_line(peer, line);
    }
    if (isdigit((unsigned char)line[0])) {
        return hear_move(peer, line, own, opponent);
    }
    if (decided && strcmp(line, "ready") == 0) {
        peer->ready.opponent = peer->wire.now;
    } else if (decided && strcmp(line, "rematch") == 0) {
        peer->rematch.opponent = peer->wire.now;
        settle_rematch(peer);
    } else {
        return refuse_line(peer, line);
    }
    return true;
}

static bool hear_before_match(struct peer *peer, char *line)
{
    const char *word = word_next(&line);
    if (peer->stage == PEER_AGREEING && strcmp(word, "rule") == 0) {
        return hear_rule(peer, line);
    }
    if (peer->stage == PEER_AGREEING && strcmp(word, "match") == 0) {
        return hear_match(peer, line);
    }
    if (peer->stage == PEER_AGREED && strcmp(word, "ready") == 0 && *line == '\0') {
        peer->ready.opponent = peer->wire.now;
        return true;
    }
    return refuse_line(peer, word);
}

static bool hear(struct peer *peer, char *line, const struct seat *own, struct seat *opponent)
{
    switch (peer->stage) {
    case PEER_GREETING:
        return hear_greeting(peer, line);
    case PEER_AGREEING:
    case PEER_AGREED:
        return hear_before_match(peer, line);
    default:
        return hear_in_match(peer, line, own, opponent);
    }
}

static void send_moves(struct peer *peer, const struct seat *own)
{
    for (; peer->moves_sent < own->log.count; peer->moves_sent++) {
        log_write_move(own->log.moves[peer->moves_sent], own->rules, &peer->wire.out);
    }
}

/* A check line shows the opponent our piece falling, and that we are still alive at that time. */
static void check_if_idle(struct seat *own)
{
    const struct summary summary = seat_summary(own);
    if (summary.phase == PHASE_RUNNING &&
        summary.time >= own->log.moves[own->log.count - 1].time + PEER_CHECK_INTERVAL) {
        seat_check(own);
    }
}

static millis play(struct peer *peer, struct seat *own, const struct seat *opponent)
{
    peer_check_watch(&peer->check, &peer->wire, own, opponent);
    if (wire_is_open(&peer->wire)) {
        check_if_idle(own);
        send_moves(peer, own);
    }
    return peer->wire.now + PEER_CHECK_INTERVAL;
}

millis peer_update(struct peer *peer, struct seat *own, struct seat *opponent, millis now)
{
    struct wire *wire = &peer->wire;
    wire_set_time(wire, now);
    /* What follows the second `ready` is for seats that have yet to be made. */
    for (char *line = NULL; !is_mutual(peer->ready) && (line = wire_next(wire)) != NULL;) {
        hear(peer, line, own, opponent);
    }
    if (is_mutual(peer->ready)) {
        return now;
    }
    wire_watch(wire);
    if (peer->ready.own != NEVER && now > peer->ready.own + PEER_CHECK_LAG_LIMIT) {
        wire_end(wire, ENDING_CLOCK, NULL);
    }
    const millis next = peer->stage == PEER_PLAYING ? play(peer, own, opponent) : NEVER;
    return wire_is_open(wire) ? earliest(next, wire_deadline(wire)) : NEVER;
}

bool peer_get_ready(struct peer *peer)
{
    if (peer->ready.own == NEVER && wire_is_open(&peer->wire)) {
        buffer_add(&peer->wire.out, "ready\n");
        peer->ready.own = peer->wire.now;
    }
    return is_mutual(peer->ready) && wire_is_open(&peer->wire);
}

millis peer_begin_round(struct peer *peer, const struct seat *own)
{
    const millis now = peer->wire.now;
    const millis countdown = (millis)tetris_of(own)->mode.countdown * MILLIS_PER_SECOND;
    const millis since_opponent = now - peer->ready.opponent + peer->wire.round_trip / 2;
    const millis gone =
        earliest(earliest(now - peer->ready.own, since_opponent), LONGEST_HEAD_START);
    peer->check = (struct peer_check){
        .earliest_start = peer->ready.own + countdown,
        .expected_start = now + countdown,
    };
    peer->stage = PEER_PLAYING;
    peer->ready = no_consent;
    peer->moves_sent = 0;
    return earliest(gone, countdown);
}

void peer_end_round(struct peer *peer, const struct seat *own)
{
    send_moves(peer, own);
    peer->stage = PEER_RESTING;
}

void peer_ask_rematch(struct peer *peer)
{
    if (peer->stage == PEER_RESTING && peer->rematch.own == NEVER && wire_is_open(&peer->wire)) {
        buffer_add(&peer->wire.out, "rematch\n");
        peer->rematch.own = peer->wire.now;
        settle_rematch(peer);
    }
}
