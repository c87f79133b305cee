/*
 * One player's game: a state and the log that leads to it. Every move goes through here, whoever
 * makes it, so replaying the log always gives the state.
 */
#ifndef CORE_SEAT_H
#define CORE_SEAT_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "base/millis.h"
#include "core/log.h"
#include "core/rules.h"

enum {
    FALSE_START_TIME = 10000, /* ms; a game that is younger is not guarded against a slip */
    PAUSE_LIMIT = 10          /* in a game for points that is compared with other people's */
};

struct seat {
    const struct rules *rules;
    void *state; /* the rules' own type */
    struct log log;
    bool aided;        /* the log holds a MOVE_AID */
    unsigned effects;  /* gathered until seat_take_effects */
    unsigned revision; /* counts the changes to the log that were not appends */
    int pauses;        /* these two add up its MOVE_PAUSE lines */
    millis paused_for;
};

/* Starts a game from a copy of `header`. On failure `seat` is zeroed, and safe to free. */
bool seat_start(struct seat *seat, const struct rules *rules, const struct header *header,
                struct error *error);
/* Replays the first `count` moves of an untrusted log, checking each. Fails as seat_start does. */
bool seat_load(struct seat *seat, const struct rules *rules, const struct log *log, size_t count,
               struct error *error);
/* A copy whose log ends with a check line, and so reaches the present. */
struct seat seat_copy(const struct seat *seat);
void seat_free(struct seat *seat);

struct summary seat_summary(const struct seat *seat);
bool seat_is_ranked(const struct seat *seat);
/* Whether it began as a ranked game, and so counts as played even after an aid. */
bool seat_is_counted(const struct seat *seat);
/* The real time from its first move to its last, pauses included. */
millis seat_real_time(const struct seat *seat);
/* Whether its header names this preset, in any letter case. */
bool seat_plays_preset(const struct seat *seat, const char *name);

/* Lets game time pass, if the game is running. An earlier time is ignored. */
void seat_advance(struct seat *seat, millis time);
/* Makes a move now and logs it. False if the rules refuse it. */
bool seat_play(struct seat *seat, int kind, int x, int y);
/* Makes and logs a move from another log, at its time. The error says why it does not fit. */
bool seat_replay(struct seat *seat, struct move move, struct error *error);

/* Logs a check line, so that the log holds the present time and can prove the present state. */
void seat_check(struct seat *seat);
/* That line, without logging it. */
struct move seat_check_line(const struct seat *seat);
/* Notes in the header that the clock started, by the date in ms and by a steady clock. */
void seat_note_start(struct seat *seat, millis date, millis now);
/*
 * Logs a pause that ends now. It is as long as the real time since that start which the log does
 * not yet account for, by whichever clock gives more: the date may be set back, and the steady
 * clock begins anew with the machine.
 */
void seat_end_pause(struct seat *seat, millis date, millis now);
/* Makes the game unranked for good. */
void seat_aid(struct seat *seat);
/* Goes back to just after the first `count` moves. The game then counts nowhere. */
void seat_rewind(struct seat *seat, size_t count);
/* Sets a header line and replays the moves under it. On failure nothing changes. */
bool seat_amend(struct seat *seat, const char *key, const char *value, struct error *error);

unsigned seat_take_effects(struct seat *seat);

/* Applies one logged move to a bare state, for callers that walk a log without keeping another. */
bool rules_replay(const struct rules *rules, void *state, struct move move, unsigned *effects,
                  struct error *error);

#endif
