#include "tetris/training/handling_test.h"

#include "app/app.h"
#include "base/language.h"
#include "base/number.h"
#include "tetris/front.h"
#include "tetris/handling.h"
#include "tetris/spec.h"

enum {
    LEFT_END = -4,
    RIGHT_END = 5,
    DEPTH = 20,
    TRACK_ROW = 0,
};

static struct trial *trial_of(const struct app *app)
{
    struct tetris_front *front = app->front;
    return &front->trial;
}

static const char *describe_input(const struct app *app)
{
    static const char *const reasons[] = {
        [BARRIER_NONE] = N_("Input: presses only, as this terminal reports no key releases."),
        [BARRIER_TMUX] = N_("Input: presses only, as tmux passes on no key releases."),
        [BARRIER_SCREEN] = N_("Input: presses only, as screen or tmux passes on no key releases."),
        [BARRIER_CONSOLE] = N_("Input: presses only, as the console reports no key releases."),
    };
    return app->key_releases ? _("Input: presses and releases, by the kitty keyboard protocol.")
                             : _(reasons[app->display.barrier]);
}

static void build(struct app *app, struct screen *screen)
{
    const struct trial *trial = trial_of(app);
    struct page *page = &screen->dialog.page;
    struct buffer track = {0};
    for (int column = LEFT_END; column <= RIGHT_END; column++) {
        buffer_add(&track, column == trial->column ? "[]" : " .");
    }
    page_add(page, LINE_ROW, PAGE_CUT "%s\t|%s|\t%s %2d", _("Try here (Tab leaves)"),
             buffer_text(&track), app_key_label(app, TETRIS_ACTION_SOFT_DROP).text, trial->rows);
    page_offer(page, TRACK_ROW);
    buffer_free(&track);
    page_add(page, LINE_NOTE, "%s", describe_input(app));
    if (!app->key_releases) {
        page_add(page, LINE_NOTE, "%s", _("Held keys repeat at your keyboard's own rate."));
    }
}

static struct repeat_timing soft_drop_timing(const struct app *app)
{
    return tetris_soft_drop_timing(app->config, SLOWEST_SOFT_DROP_BASE);
}

static void slide(struct trial *trial, enum heading heading, int steps)
{
    const int distance = min_int(steps, RIGHT_END - LEFT_END);
    trial->column = clamp_int(trial->column + (heading == HEADING_BACK ? -distance : distance),
                              LEFT_END, RIGHT_END);
}

static void sink(struct trial *trial, int steps)
{
    trial->rows += min_int(steps, DEPTH - trial->rows);
}

static enum heading heading_of(int action)
{
    const bool back = action == TETRIS_ACTION_LEFT || action == TETRIS_ACTION_LEFT_WALL;
    return back ? HEADING_BACK : HEADING_FORWARD;
}

static void press(struct app *app, int action)
{
    struct trial *trial = trial_of(app);
    const bool held = held_keys_include(&trial->held, action);
    if (action == TETRIS_ACTION_SOFT_DROP) {
        trial->rows = held || trial->rows == DEPTH ? 0 : trial->rows;
        sink(trial, soft_drop_timing(app).interval == 0 ? REPEAT_ALL : 1);
        if (held) {
            repeat_press(&trial->soft_drop, HEADING_FORWARD, soft_drop_timing(app), app->now);
        }
    } else if (action == TETRIS_ACTION_LEFT_WALL || action == TETRIS_ACTION_RIGHT_WALL) {
        slide(trial, heading_of(action), REPEAT_ALL);
    } else {
        slide(trial, heading_of(action), 1);
        if (held) {
            repeat_press(&trial->shift, heading_of(action), tetris_shift_timing(app->config),
                         app->now);
        }
    }
}

static void release(struct trial *trial, int action)
{
    if (action == TETRIS_ACTION_SOFT_DROP) {
        repeat_release(&trial->soft_drop, HEADING_FORWARD);
    } else if (action == TETRIS_ACTION_LEFT || action == TETRIS_ACTION_RIGHT) {
        repeat_release(&trial->shift, heading_of(action));
    }
}

static bool has_focus(const struct screen *screen)
{
    return screen->dialog.focus == dialog_list_focus(&screen->dialog);
}

/* The keys that lead out of the field are never tried, whatever they are bound to. */
static bool is_tried(const struct event *event, int action)
{
    const uint32_t code = event->key.key.code;
    return event_is_keystroke(event) && code != CODE_TAB && code != CODE_ESCAPE &&
           (action == TETRIS_ACTION_LEFT || action == TETRIS_ACTION_RIGHT ||
            action == TETRIS_ACTION_LEFT_WALL || action == TETRIS_ACTION_RIGHT_WALL ||
            action == TETRIS_ACTION_SOFT_DROP);
}

static bool intercept(struct app *app, struct screen *screen, const struct event *event)
{
    struct trial *trial = trial_of(app);
    const int action = keymap_lookup(&app->config->keymap, event->key.key);
    if (event->kind == EVENT_KEY && event->key.stroke == STROKE_RELEASE) {
        release(trial, held_keys_release(&trial->held, event->key.physical));
        return false;
    }
    if (!has_focus(screen) || !is_tried(event, action)) {
        /* Whatever this is may take the releases elsewhere. */
        *trial = (struct trial){.column = trial->column, .rows = trial->rows};
        return false;
    }
    if (event->key.stroke == STROKE_PRESS) {
        if (app->key_releases) {
            held_keys_press(&trial->held, &event->key, action);
        }
        press(app, action);
        screen->stale = true;
    }
    return true;
}

static millis tick(struct app *app, struct screen *screen)
{
    struct trial *trial = trial_of(app);
    const enum heading heading = trial->shift.heading;
    slide(trial, heading, repeat_take(&trial->shift, tetris_shift_timing(app->config), app->now));
    sink(trial, repeat_take(&trial->soft_drop, soft_drop_timing(app), app->now));
    screen->stale = screen->stale || trial->held.count > 0;
    const int end = heading == HEADING_BACK ? LEFT_END : RIGHT_END;
    return earliest(repeat_rest(&trial->shift, trial->column == end),
                    repeat_rest(&trial->soft_drop, trial->rows == DEPTH));
}

const struct screen_type tetris_trial_screen = {
    .build = build, .intercept = intercept, .tick = tick};
