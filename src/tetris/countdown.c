#include "tetris/countdown.h"

#include "tetris/front.h"
#include "tetris/rules/rules.h"
#include "tetris/steering.h"
#include "tetris/versus/bot_opponent.h"

static struct countdown *countdown_of(const struct app *app)
{
    struct tetris_front *front = app->front;
    return &front->countdown;
}

static int whole_seconds(const struct app *app)
{
    return tetris_of(&app->match.seat)->mode.countdown;
}

void tetris_countdown_begin(struct app *app)
{
    if (versus_ask_again(app, false)) {
        return;
    }
    const bool broken_off = versus_of(app)->stage == VERSUS_BROKEN;
    if (phase_is_over(match_phase(&app->match))) {
        app_restart(app);
    }
    if (broken_off || match_phase(&app->match) != PHASE_READY || app->match.starting) {
        return;
    }
    if (sparring_is_next(app)) {
        sparring_begin(app);
    } else {
        tetris_countdown_start(app);
    }
}

void tetris_countdown_start(struct app *app)
{
    app->match.starting = true;
    countdown_of(app)->ends_at = NEVER;
    tetris_countdown_tick(app);
}

static bool is_counting(const struct app *app)
{
    return app->match.starting && match_phase(&app->match) == PHASE_READY;
}

void tetris_countdown_shorten(struct app *app, millis time)
{
    struct countdown *countdown = countdown_of(app);
    if (countdown->ends_at != NEVER) {
        countdown->ends_at -= time;
    }
}

millis tetris_countdown_tick(struct app *app)
{
    struct countdown *countdown = countdown_of(app);
    if (!is_counting(app) || app_is_held_up(app)) {
        countdown->ends_at = NEVER;
        return NEVER;
    }
    if (countdown->ends_at == NEVER) {
        countdown->ends_at = app->now + (millis)whole_seconds(app) * MILLIS_PER_SECOND;
    }
    if (app->now < countdown->ends_at) {
        return countdown->ends_at - (millis)(tetris_countdown_left(app) - 1) * MILLIS_PER_SECOND;
    }
    app->match.starting = false;
    seat_play(&app->match.seat, TETRIS_START, 0, 0);
    tetris_steering_start(app);
    return NEVER;
}

int tetris_countdown_left(const struct app *app)
{
    const millis ends_at = countdown_of(app)->ends_at;
    if (!is_counting(app)) {
        return 0;
    }
    if (ends_at == NEVER) {
        return whole_seconds(app);
    }
    return (int)((ends_at - app->now + MILLIS_PER_SECOND - 1) / MILLIS_PER_SECOND);
}
