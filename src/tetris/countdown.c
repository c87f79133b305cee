#include "tetris/countdown.h"

#include "tetris/front.h"
#include "tetris/rules/rules.h"
#include "tetris/steering.h"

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
    if (phase_is_over(match_phase(&app->match))) {
        app_restart(app);
    }
    if (match_phase(&app->match) == PHASE_READY && !app->match.starting) {
        app->match.starting = true;
        countdown_of(app)->ends_at = NEVER;
        tetris_countdown_tick(app);
    }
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
    if (!app->match.starting || app_is_diverted(app)) {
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
    if (!app->match.starting) {
        return 0;
    }
    if (ends_at == NEVER) {
        return whole_seconds(app);
    }
    return (int)((ends_at - app->now + MILLIS_PER_SECOND - 1) / MILLIS_PER_SECOND);
}
