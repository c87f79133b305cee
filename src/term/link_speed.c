#include "term/link_speed.h"

enum {
    KIBIBYTE = 1024,
    LARGE_FRAME = KIBIBYTE,
    SLOW_FRAMES = 2 /* a single one may have met a stall */
};

/* All in ms. The limits keep one long stall from hiding the next. */
enum {
    PER_KIBIBYTE_AT_9600 = 1067,
    PER_KIBIBYTE_LIMIT = 4 * PER_KIBIBYTE_AT_9600,
    ROUND_TRIP_LIMIT = 5000,
    MARGIN_LIMIT = 30000,
    SLOW_FRAME_TIME = 500
};

void backlog_add(struct backlog *backlog, size_t bytes, millis now)
{
    if (bytes >= LARGE_FRAME && !backlog->large) {
        *backlog = (struct backlog){.large = true, .large_at = now};
    }
    backlog->bytes += bytes;
}

void link_speed_note_trip(struct link_speed *speed, millis duration)
{
    speed->round_trip = earliest(duration > 0 ? duration : 1, ROUND_TRIP_LIMIT);
    if (speed->shortest_trip == 0 || speed->round_trip < speed->shortest_trip) {
        speed->shortest_trip = speed->round_trip;
    }
}

void link_speed_note_reply(struct link_speed *speed, struct backlog backlog, millis asked_at,
                           millis now)
{
    const millis duration = now - asked_at;
    if (!backlog.large || duration < speed->round_trip) {
        link_speed_note_trip(speed, duration);
    }
    if (backlog.large) {
        /* The margin takes the longest time that the frames can have taken; the test, the least. */
        const millis longest = now - backlog.large_at - speed->shortest_trip;
        const millis least = duration - speed->round_trip;
        speed->timed = true;
        speed->per_kibibyte =
            earliest(longest * KIBIBYTE / (millis)backlog.bytes, PER_KIBIBYTE_LIMIT);
        speed->slow_frames = least >= SLOW_FRAME_TIME ? speed->slow_frames + 1 : 0;
    }
}

millis link_speed_margin(const struct link_speed *speed, size_t bytes)
{
    const millis per_kibibyte = speed->timed ? speed->per_kibibyte : PER_KIBIBYTE_AT_9600;
    const millis expected = speed->round_trip + (millis)bytes * per_kibibyte / KIBIBYTE;
    return earliest(expected + expected / 2, MARGIN_LIMIT);
}

bool link_speed_is_low(const struct link_speed *speed)
{
    return speed->slow_frames >= SLOW_FRAMES;
}
