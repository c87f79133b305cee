#include "tetris/hard_drop.h"

#include "session/session.h"
#include "tetris/rules/rules.h"

/* For this many ms, the key is taken to have been meant for a piece that is gone. */
enum {
    LOCK_GUARD_TIME = 120,   /* after the timer locked it */
    RESULT_GUARD_TIME = 500, /* after it ended the game */
    MATCH_GUARD_TIME = 1500, /* after the end of a match, which can come without warning */
};

bool hard_drop_is_late(const struct session *session)
{
    const struct tetris *game = tetris_of(&session->seat);
    if (stage_is_over(session_stage(session))) {
        const millis guard =
            stage_is_over(session->stage_override) ? MATCH_GUARD_TIME : RESULT_GUARD_TIME;
        return session->now - session->clock.ended_at < guard;
    }
    return game->last_lock.by_timer && game->time - game->last_lock.time < LOCK_GUARD_TIME;
}

int hard_drop_press(struct hard_drop *key, const struct session *session)
{
    const enum stage stage = session_stage(session);
    if (session->key_releases) {
        return 1;
    }
    if (hard_drop_is_late(session) || stage == STAGE_COUNTDOWN || stage == STAGE_BREAK) {
        tap_filter_note(&key->filter, session->now);
        return 0;
    }
    return tap_filter_stroke(&key->filter, session->now);
}

int hard_drop_interrupt(struct hard_drop *key)
{
    return tap_filter_interrupt(&key->filter);
}

int hard_drop_tick(struct hard_drop *key, const struct session *session)
{
    const bool blocked = session_input_is_blocked(session);
    if (blocked) {
        tap_filter_interrupt(&key->filter);
    } else if (key->was_blocked) {
        tap_filter_note(&key->filter, session->now); /* it may be the key that ended the pause */
    }
    key->was_blocked = blocked;
    return tap_filter_tick(&key->filter, session->now);
}

millis hard_drop_deadline(const struct hard_drop *key)
{
    return tap_filter_deadline(&key->filter);
}
