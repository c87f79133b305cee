#include "ui/repeat.h"

void repeat_press(struct repeat *repeat, enum heading heading, struct repeat_timing timing,
                  millis now)
{
    repeat->held[heading] = true;
    repeat->due[heading] = now + timing.delay;
    repeat->heading = heading;
    repeat->waiting = false;
}

void repeat_release(struct repeat *repeat, enum heading heading)
{
    repeat->held[heading] = false;
    if (repeat->heading == heading) {
        repeat->heading = heading == HEADING_BACK ? HEADING_FORWARD : HEADING_BACK;
        repeat->waiting = true;
    }
}

bool repeat_is_held(const struct repeat *repeat)
{
    return repeat->held[repeat->heading];
}

void repeat_put_off(struct repeat *repeat, millis time)
{
    for (int heading = 0; heading < HEADING_COUNT; heading++) {
        repeat->due[heading] = repeat->due[heading] > time ? repeat->due[heading] : time;
    }
}

int repeat_take(struct repeat *repeat, struct repeat_timing timing, millis now)
{
    millis *due = &repeat->due[repeat->heading];
    if (!repeat_is_held(repeat) || now < *due) {
        return 0;
    }
    if (repeat->waiting || timing.interval == 0) {
        *due = now;
    }
    if (timing.interval == 0) {
        return REPEAT_ALL;
    }
    const millis steps = 1 + (now - *due) / timing.interval;
    *due += steps * timing.interval;
    return steps < REPEAT_ALL ? (int)steps : REPEAT_ALL;
}

millis repeat_rest(struct repeat *repeat, bool blocked)
{
    repeat->waiting = blocked;
    return repeat_is_held(repeat) && !blocked ? repeat->due[repeat->heading] : NEVER;
}
