#include "tetris/training/hint_and_demo.h"

#include "tetris/bot/player.h"
#include "tetris/front.h"
#include "tetris/rules/rules.h"
#include "tetris/versus/bot_opponent.h"

enum {
    DEMO_REST = 4000, /* ms for which a demo's result is shown */
};

static struct tutor *tutor_of(const struct app *app)
{
    struct tetris_front *front = app->front;
    return &front->tutor;
}

static struct bot_player *pilot_of(struct tutor *tutor)
{
    if (tutor->bot == NULL) {
        tutor->bot = bot_player_create(STRONGEST_BOT);
    }
    return tutor->bot;
}

void tutor_free(struct tutor *tutor)
{
    bot_player_destroy(tutor->bot);
}

bool tutor_plays_demo(const struct app *app)
{
    return header_get(&app->setup, HEADER_DEMO) != NULL &&
           header_get(&app->match.seat.log.header, HEADER_DEMO) != NULL;
}

void tutor_begin(struct app *app)
{
    struct tutor *tutor = tutor_of(app);
    tutor->plan_turn = 0;
    if (tutor->bot != NULL) {
        bot_player_reset(tutor->bot);
    }
    if (tutor_plays_demo(app)) {
        app->match.unrecorded = true;
        app->match.unpausable = true;
        seat_aid(&app->match.seat);
    }
}

void tutor_start_demo(struct app *app)
{
    header_set(&app->setup, HEADER_DEMO, "true");
    app_restart(app);
}

bool tutor_intercept(struct app *app, const struct event *event, int action)
{
    if (!tutor_plays_demo(app) || action == ACTION_QUIT) {
        return false;
    }
    const bool pressed = event->kind == EVENT_KEY && event->key.stroke == STROKE_PRESS;
    if (pressed || (event->kind == EVENT_MOUSE && mouse_is_click(&event->mouse))) {
        header_remove(&app->setup, HEADER_DEMO);
        app_restart(app);
    }
    return true;
}

static millis play_demo(struct app *app)
{
    const enum phase phase = match_phase(&app->match);
    if (phase == PHASE_RUNNING) {
        return sparring_drive(app, pilot_of(tutor_of(app)), &app->match.seat);
    }
    if (phase == PHASE_READY) {
        seat_play(&app->match.seat, TETRIS_START, 0, 0);
    } else if (app->now - app->match.ended_at < DEMO_REST) {
        return app->match.ended_at == NEVER ? app->now : app->match.ended_at + DEMO_REST;
    } else {
        app_restart(app);
    }
    return app->now;
}

/* Counts from 1, and goes up with each lock and each hold. */
static int turn_of(const struct tetris *game)
{
    return 1 + 2 * game->tally.pieces + game->hold_spent;
}

static bool is_asked(const struct app *app)
{
    return tutor_of(app)->advises && match_is_live(&app->match) &&
           tetris_of(&app->match.seat)->mode.practice && !tutor_plays_demo(app);
}

millis tutor_think(struct app *app)
{
    struct tutor *tutor = tutor_of(app);
    const struct tetris *game = tetris_of(&app->match.seat);
    if (tutor_plays_demo(app)) {
        return play_demo(app);
    }
    if (!is_asked(app) || tutor->plan_turn == turn_of(game)) {
        return NEVER;
    }
    if (bot_player_advise(pilot_of(tutor), game, &tutor->plan)) {
        tutor->plan_turn = turn_of(game);
    }
    return app->now;
}

const struct plan *tutor_advice(const struct app *app)
{
    const struct tutor *tutor = tutor_of(app);
    const bool current = is_asked(app) && tutor->plan_turn == turn_of(tetris_of(&app->match.seat));
    return current && tutor->plan.piece.kind != BLOCK_NONE ? &tutor->plan : NULL;
}
