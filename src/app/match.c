#include "app/match.h"

void match_begin(struct match *match, struct seat *seat, millis now)
{
    seat_free(&match->seat);
    *match = (struct match){.seat = *seat, .synced_at = now, .ended_at = NEVER};
    match->counted = phase_is_over(match_phase(match));
    *seat = (struct seat){0};
}

enum phase match_phase(const struct match *match)
{
    const enum phase phase = seat_summary(&match->seat).phase;
    return match->halted && !phase_is_over(phase) ? PHASE_WON : phase;
}

bool match_is_under_way(const struct match *match)
{
    return match_phase(match) == PHASE_RUNNING || match->starting;
}

bool match_is_live(const struct match *match)
{
    return !match->paused && match_phase(match) == PHASE_RUNNING;
}

void match_sync(struct match *match, millis now)
{
    if (match_is_live(match)) {
        seat_advance(&match->seat, seat_summary(&match->seat).time + now - match->synced_at);
    }
    match->synced_at = now;
    if (!phase_is_over(match_phase(match))) {
        match->ended_at = NEVER;
    } else if (match->ended_at == NEVER) {
        match->ended_at = now;
    }
}

millis match_real_time(const struct match *match, millis game_time)
{
    if (!match_is_live(match) || game_time > LOG_TIME_LIMIT) {
        return NEVER;
    }
    return match->synced_at + game_time - seat_summary(&match->seat).time;
}
