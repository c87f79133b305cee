#include "tetris/countdown.h"

struct countdown countdown_start(millis length, millis now)
{
    return (struct countdown){length, now + length};
}

bool countdown_advance(struct countdown *countdown, millis now, bool held)
{
    if (held) {
        countdown->ends_at = NEVER;
    } else if (countdown->ends_at == NEVER) {
        countdown->ends_at = now + countdown->length;
    }
    return now >= countdown->ends_at;
}

static millis seconds_left(const struct countdown *countdown, millis now)
{
    const millis left = countdown->ends_at == NEVER ? countdown->length : countdown->ends_at - now;
    return (left + MILLIS_PER_SECOND - 1) / MILLIS_PER_SECOND;
}

int countdown_left(const struct countdown *countdown, const struct scene *scene)
{
    return scene->stage == STAGE_COUNTDOWN ? (int)seconds_left(countdown, scene->now) : 0;
}

millis countdown_deadline(const struct countdown *countdown, millis now)
{
    if (countdown->ends_at == NEVER) {
        return NEVER;
    }
    return countdown->ends_at - (seconds_left(countdown, now) - 1) * MILLIS_PER_SECOND;
}
