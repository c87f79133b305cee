#include "tetris/hard_drop.h"

#include "tetris/countdown.h"
#include "tetris/front.h"
#include "tetris/rules/rules.h"

/* For this many ms, the key is taken to have been meant for a piece that is gone. */
enum {
    LOCK_GUARD_TIME = 120,   /* after the timer locked it */
    RESULT_GUARD_TIME = 500, /* after it ended the game */
    MATCH_GUARD_TIME = 1500, /* after the end of a match, which can come without warning */
};

static struct drop_key *drop_key_of(const struct app *app)
{
    struct tetris_front *front = app->front;
    return &front->drop_key;
}

static bool is_too_late(const struct app *app)
{
    const struct tetris *game = tetris_of(&app->match.seat);
    if (phase_is_over(match_phase(&app->match))) {
        const millis guard = app->match.halted ? MATCH_GUARD_TIME : RESULT_GUARD_TIME;
        return app->now - app->match.ended_at < guard;
    }
    return game->last_lock.by_timer && game->time - game->last_lock.time < LOCK_GUARD_TIME;
}

static void tap(struct app *app, int count)
{
    for (int i = 0; i < count && !is_too_late(app); i++) {
        if (match_phase(&app->match) == PHASE_RUNNING) {
            seat_play(&app->match.seat, TETRIS_HARD_DROP, 0, 0);
        } else {
            tetris_countdown_begin(app);
        }
    }
}

void tetris_drop_key_press(struct app *app)
{
    struct tap_filter *filter = &drop_key_of(app)->filter;
    if (app->key_releases) {
        tap(app, 1);
    } else if (is_too_late(app) || app->match.starting) {
        tap_filter_note(filter, app->now);
    } else {
        tap(app, tap_filter_stroke(filter, app->now));
    }
}

void tetris_drop_key_interrupt(struct app *app)
{
    tap(app, tap_filter_interrupt(&drop_key_of(app)->filter));
}

millis tetris_drop_key_tick(struct app *app)
{
    struct drop_key *key = drop_key_of(app);
    const bool diverted = app_is_diverted(app);
    if (diverted) {
        tap_filter_interrupt(&key->filter);
    } else if (key->was_diverted) {
        tap_filter_note(&key->filter, app->now); /* it may be the key that ended the pause */
    }
    key->was_diverted = diverted;
    tap(app, tap_filter_tick(&key->filter, app->now));
    return tap_filter_deadline(&key->filter);
}
