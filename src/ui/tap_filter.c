#include "ui/tap_filter.h"

static bool is_repeat_gap(millis gap)
{
    return gap >= REPEAT_GAP_LEAST && gap < REPEAT_GAP_MOST;
}

static enum tap_state state_after(enum tap_state state, millis gap)
{
    if ((state == TAP_HELD && gap <= HOLD_GAP_MOST) ||
        (state == TAP_DOUBTED && is_repeat_gap(gap))) {
        return TAP_HELD;
    }
    const bool first_repeat = gap >= REPEAT_DELAY_LEAST && gap <= REPEAT_DELAY_MOST;
    return state != TAP_IDLE && (first_repeat || is_repeat_gap(gap)) ? TAP_DOUBTED : TAP_COUNTED;
}

int tap_filter_stroke(struct tap_filter *filter, millis now)
{
    const int kept_back = filter->state == TAP_DOUBTED;
    filter->state = state_after(filter->state, now - filter->last_stroke);
    filter->last_stroke = now;
    return filter->state == TAP_HELD ? 0 : kept_back + (filter->state == TAP_COUNTED);
}

int tap_filter_tick(struct tap_filter *filter, millis now)
{
    if (now < tap_filter_deadline(filter)) {
        return 0;
    }
    filter->state = TAP_COUNTED;
    return 1;
}

int tap_filter_interrupt(struct tap_filter *filter)
{
    const int kept_back = filter->state == TAP_DOUBTED;
    filter->state = TAP_IDLE;
    return kept_back;
}

void tap_filter_note(struct tap_filter *filter, millis now)
{
    tap_filter_stroke(filter, now);
    if (filter->state == TAP_DOUBTED) {
        filter->state = TAP_COUNTED;
    }
}

millis tap_filter_deadline(const struct tap_filter *filter)
{
    return filter->state == TAP_DOUBTED ? filter->last_stroke + REPEAT_GAP_MOST : NEVER;
}
