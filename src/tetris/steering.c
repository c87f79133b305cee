#include "tetris/steering.h"

#include "base/memory.h"
#include "tetris/front.h"
#include "tetris/handling.h"
#include "tetris/rules/rules.h"
#include "tetris/spec.h"

static const enum tetris_move shifts[HEADING_COUNT] = {TETRIS_LEFT, TETRIS_RIGHT};

/* In the order that they take at the start of a game: a hold would undo a turn. */
static const struct {
    int action;
    enum tetris_move move;
} single_moves[] = {
    {TETRIS_ACTION_HOLD, TETRIS_HOLD},
    {TETRIS_ACTION_CLOCKWISE, TETRIS_CLOCKWISE},
    {TETRIS_ACTION_COUNTERCLOCKWISE, TETRIS_COUNTERCLOCKWISE},
    {TETRIS_ACTION_HALF_TURN, TETRIS_HALF_TURN},
    {TETRIS_ACTION_FLOOR, TETRIS_FLOOR},
};

static struct steering *steering_of(const struct app *app)
{
    struct tetris_front *front = app->front;
    return &front->steering;
}

static bool play(struct app *app, enum tetris_move move, int argument)
{
    return !app->match.halted && seat_play(&app->match.seat, (int)move, argument, 0);
}

/* Returns whether the piece moved at all. */
static bool play_steps(struct app *app, enum tetris_move move, int count)
{
    int made = 0;
    while (made < count && play(app, move, TETRIS_REPEATED)) {
        made++;
    }
    return made > 0;
}

static bool is_blocked(const struct app *app, enum tetris_move move)
{
    struct tetris trial = *tetris_of(&app->match.seat);
    unsigned effects = 0;
    return app->match.halted || !tetris_repeat(&trial, move, &effects);
}

static struct repeat_timing soft_drop_timing(const struct app *app)
{
    const nanos gravity = tetris_gravity_interval(tetris_of(&app->match.seat));
    return tetris_soft_drop_timing(app->config, gravity / NANOS_PER_MILLI);
}

static void shift(struct app *app, int action, enum stroke stroke)
{
    const enum heading heading = action == TETRIS_ACTION_LEFT ? HEADING_BACK : HEADING_FORWARD;
    struct repeat *repeat = &steering_of(app)->shift;
    if (stroke == STROKE_RELEASE) {
        repeat_release(repeat, heading);
        return;
    }
    play(app, shifts[heading], TETRIS_PRESSED);
    if (held_keys_include(&app->held, action)) {
        repeat_press(repeat, heading, tetris_shift_timing(app->config), app->now);
    }
}

static void soft_drop(struct app *app, enum stroke stroke)
{
    struct repeat *repeat = &steering_of(app)->soft_drop;
    if (stroke == STROKE_RELEASE) {
        repeat_release(repeat, HEADING_FORWARD);
        return;
    }
    const struct repeat_timing timing = soft_drop_timing(app);
    play(app, TETRIS_SOFT_DROP, TETRIS_PRESSED);
    play_steps(app, TETRIS_SOFT_DROP, timing.interval == 0 ? REPEAT_ALL : 0);
    if (held_keys_include(&app->held, TETRIS_ACTION_SOFT_DROP)) {
        repeat_press(repeat, HEADING_FORWARD, timing, app->now);
    }
}

static void press(struct app *app, int action)
{
    if (action == TETRIS_ACTION_LEFT_WALL || action == TETRIS_ACTION_RIGHT_WALL) {
        const enum tetris_move move =
            action == TETRIS_ACTION_LEFT_WALL ? TETRIS_LEFT : TETRIS_RIGHT;
        play(app, move, TETRIS_PRESSED);
        play_steps(app, move, REPEAT_ALL);
    }
    for (size_t i = 0; i < COUNT_OF(single_moves); i++) {
        if (single_moves[i].action == action) {
            play(app, single_moves[i].move, TETRIS_PRESSED);
        }
    }
}

void tetris_steering_act(struct app *app, int action, enum stroke stroke)
{
    if (action == TETRIS_ACTION_LEFT || action == TETRIS_ACTION_RIGHT) {
        shift(app, action, stroke);
    } else if (action == TETRIS_ACTION_SOFT_DROP) {
        soft_drop(app, stroke);
    } else if (stroke == STROKE_PRESS) {
        press(app, action);
    }
}

void tetris_steering_start(struct app *app)
{
    for (size_t i = 0; i < COUNT_OF(single_moves); i++) {
        if (held_keys_include(&app->held, single_moves[i].action)) {
            play(app, single_moves[i].move, TETRIS_PRESSED);
        }
    }
    /* A key that is still charging is owed the step of its press. */
    const struct repeat *repeat = &steering_of(app)->shift;
    if (repeat_is_held(repeat) && repeat->due[repeat->heading] > app->now) {
        play(app, shifts[repeat->heading], TETRIS_PRESSED);
    }
}

static bool run_repeat(struct app *app, struct repeat *repeat, enum tetris_move move,
                       struct repeat_timing timing)
{
    return repeat_is_held(repeat) && !is_blocked(app, move) &&
           play_steps(app, move, repeat_take(repeat, timing, app->now));
}

millis tetris_steering_tick(struct app *app)
{
    struct steering *steering = steering_of(app);
    const enum tetris_move sideways = shifts[steering->shift.heading];
    /* A step down may open the way to the side, and that the way down. */
    for (bool moved = true; moved;) {
        moved = run_repeat(app, &steering->shift, sideways, tetris_shift_timing(app->config));
        moved |= run_repeat(app, &steering->soft_drop, TETRIS_SOFT_DROP, soft_drop_timing(app));
    }
    return earliest(repeat_rest(&steering->shift, is_blocked(app, sideways)),
                    repeat_rest(&steering->soft_drop, is_blocked(app, TETRIS_SOFT_DROP)));
}
