#include "tetris/controls.h"

#include "base/language.h"
#include "base/memory.h"
#include "tetris/ready.h"
#include "tetris/rules/state.h"
#include "tetris/vocabulary.h"

/* For this long after the end, a hard drop that came too late does not wipe the result. */
enum {
    RESULT_GUARD_TIME = 500
};

struct steering {
    int action;
    enum tetris_move move;
    bool repeats; /* while its key is held */
};

static const struct steering steerings[] = {
    {TETRIS_ACTION_LEFT, TETRIS_LEFT, true},
    {TETRIS_ACTION_RIGHT, TETRIS_RIGHT, true},
    {TETRIS_ACTION_SOFT_DROP, TETRIS_SOFT_DROP, true},
    {TETRIS_ACTION_CLOCKWISE, TETRIS_CLOCKWISE, false},
    {TETRIS_ACTION_COUNTERCLOCKWISE, TETRIS_COUNTERCLOCKWISE, false},
    {TETRIS_ACTION_HARD_DROP, TETRIS_HARD_DROP, false},
};

static void steer(struct app *app, int action, enum stroke stroke)
{
    for (size_t i = 0; i < COUNT_OF(steerings); i++) {
        const struct steering *steering = &steerings[i];
        const bool acts = stroke == STROKE_PRESS || (stroke == STROKE_REPEAT && steering->repeats);
        if (steering->action == action && acts) {
            seat_play(&app->match.seat, (int)steering->move, 0, 0);
        }
    }
}

static bool result_is_guarded(const struct app *app)
{
    return phase_is_over(match_phase(&app->match)) &&
           app->now - app->match.ended_at < RESULT_GUARD_TIME;
}

/* Sets the game that is ready going, or a new one if the last is over. */
static void start(struct app *app)
{
    if (phase_is_over(match_phase(&app->match))) {
        app_restart(app);
    }
    seat_play(&app->match.seat, TETRIS_START, 0, 0);
}

void tetris_controls_act(struct app *app, int action, enum stroke stroke)
{
    if (match_phase(&app->match) == PHASE_RUNNING) {
        steer(app, action, stroke);
        return;
    }
    const bool chooses = action == TETRIS_ACTION_CLOCKWISE || action == TETRIS_ACTION_SOFT_DROP;
    if (match_phase(&app->match) == PHASE_READY && chooses && stroke != STROKE_RELEASE) {
        tetris_ready_step(app, action == TETRIS_ACTION_CLOCKWISE ? -1 : 1);
    }
    const bool starts = action == TETRIS_ACTION_START ||
                        (action == TETRIS_ACTION_HARD_DROP && !result_is_guarded(app));
    if (starts && stroke == STROKE_PRESS) {
        start(app);
    }
}

void tetris_controls_point(struct app *app, const struct mouse_event *mouse, struct rect area)
{
    if (match_phase(&app->match) == PHASE_READY && tetris_ready_point(app, mouse, area)) {
        return;
    }
    if (mouse_is_click(mouse) && rect_contains(area, mouse->at)) {
        tetris_controls_act(app, TETRIS_ACTION_START, STROKE_PRESS);
    }
}

const struct hint *tetris_controls_hints(const struct app *app)
{
    static const struct hint ready[] = {
        {TETRIS_ACTION_HARD_DROP, 1, N_("start")},
        {.label = NULL},
    };
    static const struct hint running[] = {
        {TETRIS_ACTION_LEFT, 2, N_("move")},
        {TETRIS_ACTION_CLOCKWISE, 1, N_("turn")},
        {TETRIS_ACTION_HARD_DROP, 1, N_("drop")},
        {ACTION_PAUSE, 1, N_("pause")},
        {ACTION_NEW, 1, N_("new")},
        {.label = NULL},
    };
    static const struct hint over[] = {
        {TETRIS_ACTION_START, 1, N_("new game")},
        {.label = NULL},
    };
    const enum phase phase = match_phase(&app->match);
    if (phase_is_over(phase)) {
        return over;
    }
    return phase == PHASE_READY ? ready : running;
}
