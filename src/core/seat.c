#include "core/seat.h"

#include <assert.h>
#include <strings.h>

#include "base/language.h"
#include "base/number.h"

/* A check line after this many moves says roughly where a damaged log went wrong. */
enum {
    CHECK_INTERVAL = 100
};

static int32_t check_value(const struct rules *rules, const void *state)
{
    return (int32_t)(rules->digest(state) & INT32_MAX);
}

static void pass_time(const struct rules *rules, void *state, millis time, unsigned *effects)
{
    const struct summary summary = rules->summary(state);
    if (summary.phase == PHASE_RUNNING && time > summary.time) {
        rules->advance(state, time, effects);
    }
}

bool rules_replay(const struct rules *rules, void *state, struct move move, unsigned *effects,
                  struct error *error)
{
    pass_time(rules, state, move.time, effects);
    if (rules->summary(state).time != move.time) {
        return error_set(error, _("the game is not running at %s s"),
                         number_seconds(move.time).text);
    }
    if (move.kind == MOVE_CHECK && move.x != check_value(rules, state)) {
        return error_set(error, _("the moves do not give the recorded position at %s s"),
                         number_seconds(move.time).text);
    }
    if (move.kind == MOVE_PAUSE && move.x < 0) {
        return error_set(error, _("wrong arguments for the move \"%s\""), "pause");
    }
    if (move.kind >= 0 && !rules->apply(state, move, effects)) {
        return error_set(error, _("the move \"%s\" at %s s is against the rules"),
                         rules->moves[move.kind].name, number_seconds(move.time).text);
    }
    return true;
}

bool seat_start(struct seat *seat, const struct rules *rules, const struct header *header,
                struct error *error)
{
    *seat = (struct seat){0};
    rules = rules_for(rules, header);
    void *state = rules->start(header, error);
    if (state == NULL) {
        return false;
    }
    *seat = (struct seat){.rules = rules, .state = state, .log.header = header_copy(header)};
    return true;
}

static void append(struct seat *seat, struct move move)
{
    seat->aided = seat->aided || move.kind == MOVE_AID;
    if (move.kind == MOVE_PAUSE) {
        seat->pauses++;
        seat->paused_for += move.x;
    }
    log_append(&seat->log, move);
}

bool seat_replay(struct seat *seat, struct move move, struct error *error)
{
    if (!rules_replay(seat->rules, seat->state, move, &seat->effects, error)) {
        return false;
    }
    append(seat, move);
    return true;
}

bool seat_load(struct seat *seat, const struct rules *rules, const struct log *log, size_t count,
               struct error *error)
{
    assert(count <= log->count);
    if (!seat_start(seat, rules, &log->header, error)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        if (!seat_replay(seat, log->moves[i], error)) {
            seat_free(seat);
            return false;
        }
    }
    seat->effects = 0;
    return true;
}

void seat_free(struct seat *seat)
{
    if (seat->state != NULL) {
        seat->rules->release(seat->state);
    }
    log_free(&seat->log);
    *seat = (struct seat){0};
}

struct summary seat_summary(const struct seat *seat)
{
    return seat->rules->summary(seat->state);
}

bool seat_is_ranked(const struct seat *seat)
{
    return !seat->aided && seat_is_counted(seat);
}

/* Format 1 did not tell an aid in the game from one before it, or from an undo after it. */
bool seat_is_counted(const struct seat *seat)
{
    return header_get(&seat->log.header, HEADER_UNRANKED) == NULL &&
           (!seat->aided || header_get(&seat->log.header, HEADER_BEGAN) != NULL);
}

millis seat_real_time(const struct seat *seat)
{
    return seat_summary(seat).time + seat->paused_for;
}

bool seat_plays_preset(const struct seat *seat, const char *name)
{
    const char *playing = header_get(&seat->log.header, HEADER_PRESET);
    return playing != NULL && strcasecmp(playing, name) == 0;
}

struct move seat_check_line(const struct seat *seat)
{
    return (struct move){.time = seat_summary(seat).time,
                         .kind = MOVE_CHECK,
                         .x = check_value(seat->rules, seat->state)};
}

void seat_check(struct seat *seat)
{
    const struct move check = seat_check_line(seat);
    const struct move *last = seat->log.count > 0 ? &seat->log.moves[seat->log.count - 1] : NULL;
    if (last == NULL || last->kind != MOVE_CHECK || last->time != check.time) {
        log_append(&seat->log, check);
    }
}

struct seat seat_copy(const struct seat *seat)
{
    struct seat copy = {seat->rules, seat->rules->copy(seat->state),
                        .log.header = header_copy(&seat->log.header)};
    for (size_t i = 0; i < seat->log.count; i++) {
        append(&copy, seat->log.moves[i]);
    }
    seat_check(&copy);
    return copy;
}

void seat_advance(struct seat *seat, millis time)
{
    if (seat_summary(seat).phase != PHASE_RUNNING) {
        return;
    }
    pass_time(seat->rules, seat->state, earliest(time, LOG_TIME_LIMIT), &seat->effects);
    if (phase_is_over(seat_summary(seat).phase)) {
        /* No move ended this game, so only a check line tells a replay to run until now. */
        seat_check(seat);
    }
}

bool seat_play(struct seat *seat, int kind, int x, int y)
{
    assert(kind >= 0 && (size_t)kind < seat->rules->move_count);
    const struct move move = {seat_summary(seat).time, kind, x, y};
    if (!seat->rules->apply(seat->state, move, &seat->effects)) {
        return false;
    }
    log_append(&seat->log, move);
    if (seat->log.count % CHECK_INTERVAL == 0 || phase_is_over(seat_summary(seat).phase)) {
        seat_check(seat);
    }
    return true;
}

static void unrank(struct seat *seat)
{
    if (header_get(&seat->log.header, HEADER_UNRANKED) == NULL) {
        header_set(&seat->log.header, HEADER_UNRANKED, UNRANKED_AID);
    }
}

void seat_note_start(struct seat *seat, millis date, millis now)
{
    header_set_start(&seat->log.header, date, now);
    if (seat->aided) {
        unrank(seat);
    }
}

/* The time from the number that `text` starts with until `now`, or 0. */
static millis time_since(const char **text, millis now)
{
    uint64_t start = 0;
    *text += **text == ' ';
    return number_scan(text, &start) && now > 0 && start < (uint64_t)now ? now - (millis)start : 0;
}

void seat_end_pause(struct seat *seat, millis date, millis now)
{
    const char *began = header_get(&seat->log.header, HEADER_BEGAN);
    if (began != NULL) {
        const millis by_date = time_since(&began, date);
        const millis steady = time_since(&began, now);
        const millis length = (by_date > steady ? by_date : steady) - seat_real_time(seat);
        append(seat, (struct move){seat_summary(seat).time, MOVE_PAUSE,
                                   .x = (int32_t)earliest(length > 0 ? length : 0, INT32_MAX)});
    }
}

void seat_aid(struct seat *seat)
{
    if (!seat->aided) {
        append(seat, (struct move){.time = seat_summary(seat).time, .kind = MOVE_AID});
    }
}

/* Builds the new game on the side, so that a failure leaves `seat` as it was. */
static bool reload(struct seat *seat, const struct log *log, size_t count, struct error *error)
{
    struct seat reloaded;
    if (!seat_load(&reloaded, seat->rules, log, count, error)) {
        return false;
    }
    reloaded.revision = seat->revision + 1;
    seat_free(seat);
    *seat = reloaded;
    return true;
}

void seat_rewind(struct seat *seat, size_t count)
{
    struct error error;
    const bool replayed = reload(seat, &seat->log, count, &error);
    assert(replayed);
    (void)replayed;
    unrank(seat);
    seat_aid(seat);
}

bool seat_amend(struct seat *seat, const char *key, const char *value, struct error *error)
{
    struct log amended = {.header = header_copy(&seat->log.header)};
    header_set(&amended.header, key, value);
    for (size_t i = 0; i < seat->log.count; i++) {
        /* The check lines speak for the old header. */
        if (seat->log.moves[i].kind != MOVE_CHECK) {
            log_append(&amended, seat->log.moves[i]);
        }
    }
    const bool replayed = reload(seat, &amended, amended.count, error);
    log_free(&amended);
    return replayed;
}

unsigned seat_take_effects(struct seat *seat)
{
    const unsigned effects = seat->effects;
    seat->effects = 0;
    return effects;
}
