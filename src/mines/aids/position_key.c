#include "mines/aids/position_key.h"

#include "mines/front.h"

struct position_key position_key_take(const struct app *app)
{
    const struct seat *seat = &app->match.seat;
    return (struct position_key){true, minefield_is_dealt(mines_field(app)),
                                 seat->rules->digest(seat->state)};
}

bool position_key_is_current(struct position_key stamp, const struct app *app)
{
    const struct position_key present = position_key_take(app);
    return stamp.taken && stamp.dealt == present.dealt && stamp.digest == present.digest;
}

bool chore_is_due(struct chore *chore, const struct app *app)
{
    if (position_key_is_current(chore->done, app)) {
        chore->waiting = false;
    } else if (!chore->waiting) {
        /* The clock stands still for a batch of input, so any later time comes after its frame. */
        chore->waiting = true;
        chore->due = app->now + 1;
    } else if (app->now >= chore->due) {
        *chore = (struct chore){.done = position_key_take(app)};
        return true;
    }
    return false;
}

millis chore_deadline(const struct chore *chore)
{
    return chore->waiting ? chore->due : NEVER;
}
