#include "core/round.h"

#include <stdio.h>

#include "base/language.h"
#include "base/memory.h"

struct numeral round_key(const char *key, int seat)
{
    struct numeral numbered;
    snprintf(numbered.text, sizeof numbered.text, "%.16s%d", key, seat + 1);
    return numbered;
}

/* The caller frees it. */
static struct header header_for(const struct header *whole, int seat)
{
    static const char *const personal[] = {HEADER_PLAYER, HEADER_HANDICAP, HEADER_STRENGTH};
    struct header header = header_copy(whole);
    header_remove(&header, HEADER_SEATS);
    header_set(&header, HEADER_UNRANKED, "room");
    for (size_t i = 0; i < COUNT_OF(personal); i++) {
        const char *value = header_get(whole, round_key(personal[i], seat).text);
        header_remove(&header, personal[i]);
        for (int other = 0; other < SEAT_LIMIT; other++) {
            header_remove(&header, round_key(personal[i], other).text);
        }
        if (value != NULL) {
            header_set(&header, personal[i], value);
        }
    }
    return header;
}

bool round_start(struct round *round, const struct rules *rules, const struct header *header,
                 struct error *error)
{
    const char *seats = header_get(header, HEADER_SEATS);
    *round = (struct round){0};
    if (seats == NULL || !number_parse_int(seats, 2, SEAT_LIMIT, &round->count)) {
        return error_set(error, _("a round has 2 to %d seats"), SEAT_LIMIT);
    }
    bool started = true;
    for (int i = 0; i < round->count && started; i++) {
        struct header own = header_for(header, i);
        started = rules_for(rules, &own) == rules
                      ? seat_start(&round->seats[i], rules, &own, error)
                      : error_set(error, _("a seat of a round is for one player"));
        header_free(&own);
    }
    if (!started) {
        round_free(round);
    }
    return started;
}

void round_free(struct round *round)
{
    for (int i = 0; i < round->count; i++) {
        seat_free(&round->seats[i]);
    }
    *round = (struct round){0};
}

bool round_is_in(const struct round *round, int seat)
{
    return !round->left[seat] && !phase_is_over(seat_summary(&round->seats[seat]).phase);
}

int round_next_in(const struct round *round, int seat, int step)
{
    for (int i = 1; i < round->count; i++) {
        const int other = wrap_int(seat + i * step, round->count);
        if (round_is_in(round, other)) {
            return other;
        }
    }
    return NO_SEAT;
}

/* A game that is running can still end in its present millisecond. */
bool round_is_decided(const struct round *round)
{
    millis last_out = 0;
    millis survivor = NEVER;
    int in = 0;
    for (int i = 0; i < round->count; i++) {
        const millis time = seat_summary(&round->seats[i]).time;
        if (round_is_in(round, i)) {
            survivor = time;
            in++;
        } else if (time > last_out) {
            last_out = time;
        }
    }
    return in <= 1 && survivor > last_out;
}

/* Higher is better. */
static millis merit_of(const struct round *round, int seat)
{
    const struct summary summary = seat_summary(&round->seats[seat]);
    if (summary.phase == PHASE_WON) {
        return NEVER - summary.time;
    }
    return round_is_in(round, seat) ? LOG_TIME_LIMIT + 1 : summary.time;
}

int round_place(const struct round *round, int seat)
{
    int place = 1;
    for (int i = 0; i < round->count; i++) {
        place += merit_of(round, i) > merit_of(round, seat);
    }
    return place;
}

int round_winner(const struct round *round)
{
    int winner = NO_SEAT;
    int firsts = 0;
    for (int i = 0; i < round->count; i++) {
        if (round_place(round, i) == 1) {
            winner = i;
            firsts++;
        }
    }
    return firsts == 1 ? winner : NO_SEAT;
}
