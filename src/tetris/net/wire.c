#include "tetris/net/wire.h"

#include <limits.h>
#include <string.h>

#include "base/language.h"
#include "base/number.h"

static const struct {
    const char *name;
    const char *text;
} endings[ENDING_COUNT] = {
    [ENDING_GOODBYE] = {"quit", N_("The opponent has left")},
    [ENDING_FULL] = {"full", N_("The game is full: two people are playing already")},
    [ENDING_DISCONNECT] = {"disconnect", N_("The connection was lost")},
    [ENDING_SILENCE] = {"silence", N_("The opponent has been silent for too long")},
    [ENDING_DEAF] = {"deaf", N_("The opponent has stopped reading our moves")},
    [ENDING_FLOOD] = {"flood", N_("The opponent sent a flood of data")},
    [ENDING_LONG_LINE] = {"long", N_("The opponent sent a line that is too long")},
    [ENDING_MALFORMED] = {"malformed", N_("The opponent sent malformed data")},
    [ENDING_VERSION] = {"version", N_("The opponent has another protocol version")},
    [ENDING_RULES] = {"rules", N_("The host's rules make no match")},
    [ENDING_ILLEGAL] = {"illegal", N_("The opponent made an illegal move")},
    [ENDING_GARBAGE] = {"garbage", N_("The opponent's garbage does not match our attacks")},
    [ENDING_CLOCK] = {"clock", N_("The opponent's clock does not keep time")},
};

struct wire wire_open(millis now)
{
    return (struct wire){
        .allowance = WIRE_BURST_LIMIT,
        .now = now,
        .heard_at = now,
        .next_ping = NEVER,
    };
}

void wire_close(struct wire *wire)
{
    buffer_free(&wire->in);
    buffer_free(&wire->out);
}

bool wire_is_open(const struct wire *wire)
{
    return wire->ending == ENDING_NONE;
}

bool wire_end(struct wire *wire, enum ending ending, const char *detail)
{
    if (!wire_is_open(wire)) {
        return false;
    }
    wire->ending = ending;
    buffer_printf(&wire->out, "bye %s\n", endings[ending].name);
    if (detail == NULL) {
        return error_set(&wire->reason, "%s", _(endings[ending].text));
    }
    error_set(&wire->reason, "%s", detail);
    return error_prefix(&wire->reason, "%s", _(endings[ending].text));
}

static void send_ping(struct wire *wire)
{
    buffer_printf(&wire->out, "ping %d\n", ++wire->pings);
    wire->next_ping = wire->now + WIRE_PING_INTERVAL;
}

void wire_start_pinging(struct wire *wire)
{
    send_ping(wire);
    wire->answered_at = wire->now;
}

void wire_set_time(struct wire *wire, millis now)
{
    const millis earned = (now - wire->now) * WIRE_LINES_PER_SECOND / MILLIS_PER_SECOND;
    wire->allowance = (int)earliest(wire->allowance + earned, WIRE_BURST_LIMIT);
    wire->now = now;
}

/* The peer tells of a fault as it saw it, so here it is ours. */
static void hear_goodbye(struct wire *wire, const char *name)
{
    if (strcmp(name, endings[ENDING_FULL].name) == 0) {
        wire_end(wire, ENDING_FULL, NULL);
        return;
    }
    wire_end(wire, ENDING_GOODBYE, NULL);
    if (strcmp(name, endings[ENDING_SILENCE].name) == 0) {
        error_set(&wire->reason, _("The opponent heard nothing from you for too long"));
    } else if (strcmp(name, endings[ENDING_GOODBYE].name) != 0) {
        error_set(&wire->reason, _("The opponent's program found a fault in ours: %.20s"), name);
    }
}

static void hear_ping(struct wire *wire, const char *text)
{
    int serial = 0;
    if (number_parse_int(text, 1, INT_MAX, &serial)) {
        buffer_printf(&wire->out, "pong %d\n", serial);
    } else {
        wire_end(wire, ENDING_MALFORMED, "ping");
    }
}

static void hear_pong(struct wire *wire, const char *text)
{
    int serial = 0;
    if (number_parse_int(text, wire->pongs + 1, wire->pings, &serial)) {
        if (serial == wire->pings) {
            wire->round_trip = wire->now - (wire->next_ping - WIRE_PING_INTERVAL);
        }
        wire->pongs = serial;
        wire->answered_at = wire->now;
    } else {
        wire_end(wire, ENDING_MALFORMED, "pong");
    }
}

/* What follows `word` and a space at the start of the line, or NULL. */
static const char *after_word(const char *line, const char *word)
{
    const size_t length = strlen(word);
    return strncmp(line, word, length) == 0 && line[length] == ' ' ? line + length + 1 : NULL;
}

static bool hear_own_line(struct wire *wire, const char *line)
{
    const char *goodbye = after_word(line, "bye");
    const bool pinging = wire->next_ping != NEVER;
    const char *ping = pinging ? after_word(line, "ping") : NULL;
    const char *pong = pinging ? after_word(line, "pong") : NULL;
    if (goodbye != NULL) {
        hear_goodbye(wire, goodbye);
    } else if (ping != NULL) {
        hear_ping(wire, ping);
    } else if (pong != NULL) {
        hear_pong(wire, pong);
    }
    return goodbye != NULL || ping != NULL || pong != NULL;
}

static char *cut_line(struct wire *wire)
{
    const size_t waiting = wire->in.length - wire->taken;
    if (waiting == 0) {
        return NULL;
    }
    char *line = wire->in.bytes + wire->taken;
    const char *end = memchr(line, '\n', waiting);
    const size_t length = end != NULL ? (size_t)(end - line) : waiting;
    if (memchr(line, '\0', length) != NULL) {
        wire_end(wire, ENDING_MALFORMED, NULL);
    } else if (length > WIRE_LINE_LIMIT) {
        wire_end(wire, ENDING_LONG_LINE, NULL);
    } else if (end != NULL && --wire->allowance < 0) {
        wire_end(wire, ENDING_FLOOD, NULL);
    }
    if (end == NULL || !wire_is_open(wire)) {
        return NULL;
    }
    line[length] = '\0';
    wire->taken += length + 1;
    wire->heard_at = wire->now;
    return line;
}

char *wire_next(struct wire *wire)
{
    for (char *line = NULL; wire_is_open(wire) && (line = cut_line(wire)) != NULL;) {
        if (!hear_own_line(wire, line)) {
            return line;
        }
    }
    if (wire->taken > 0) {
        buffer_drop_front(&wire->in, wire->taken);
        wire->taken = 0;
    }
    return NULL;
}

static millis answer_deadline(const struct wire *wire)
{
    return wire->next_ping != NEVER ? wire->answered_at + WIRE_UNANSWERED_LIMIT : NEVER;
}

void wire_watch(struct wire *wire)
{
    if (wire->hung_up) {
        wire_end(wire, ENDING_DISCONNECT, NULL);
    } else if (wire->now >= wire->heard_at + WIRE_SILENCE_LIMIT) {
        wire_end(wire, ENDING_SILENCE, NULL);
    } else if (wire->now >= answer_deadline(wire) || wire->out.length > WIRE_BYTE_LIMIT) {
        wire_end(wire, ENDING_DEAF, NULL);
    } else if (wire_is_open(wire) && wire->now >= wire->next_ping) {
        send_ping(wire);
    }
}

millis wire_deadline(const struct wire *wire)
{
    const millis patience = earliest(wire->heard_at + WIRE_SILENCE_LIMIT, answer_deadline(wire));
    return wire_is_open(wire) ? earliest(patience, wire->next_ping) : NEVER;
}
