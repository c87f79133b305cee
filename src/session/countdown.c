#include "session/countdown.h"

bool countdown_advance(struct countdown *countdown, millis now, bool held)
{
    if (held) {
        countdown->ends_at = NEVER;
    } else if (countdown->ends_at == NEVER) {
        countdown->ends_at = now + countdown->length;
    }
    return now >= countdown->ends_at;
}

int countdown_left(struct countdown countdown, millis now)
{
    const millis left = countdown.ends_at == NEVER ? countdown.length : countdown.ends_at - now;
    return left > 0 ? (int)((left + MILLIS_PER_SECOND - 1) / MILLIS_PER_SECOND) : 0;
}

millis countdown_deadline(struct countdown countdown, millis now)
{
    if (countdown.ends_at == NEVER || countdown.ends_at <= now) {
        return NEVER;
    }
    return countdown.ends_at - (millis)(countdown_left(countdown, now) - 1) * MILLIS_PER_SECOND;
}
