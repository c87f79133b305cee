#include "app/app.h"

#include <stdarg.h>
#include <stdio.h>

#include "app/bars.h"
#include "base/language.h"
#include "base/number.h"
#include "sys/clock.h"
#include "ui/text.h"

enum {
    FIRST_WIDTH = 80,
    FIRST_HEIGHT = 24
};

struct rect app_area(const struct app *app)
{
    const struct size size = app->display.size;
    return (struct rect){0, 1, size.width, max_int(size.height - BAR_ROWS, 0)};
}

static struct size needed_size(const struct app *app)
{
    const struct size area = app->game->measure(app);
    return (struct size){area.width, area.height + BAR_ROWS};
}

static bool is_cramped(const struct app *app)
{
    const struct size needed = needed_size(app);
    return app->display.size.width < needed.width || app->display.size.height < needed.height;
}

/* Everything that follows from a change: the end of the game, its effects, the next wake-up. */
static void settle(struct app *app)
{
    match_sync(&app->match, app->now);
    if (is_cramped(app)) {
        app_pause(app);
    }
    app->next_frame = app->game->tick(app, seat_take_effects(&app->match.seat));
}

static bool start_game(struct app *app, struct error *error)
{
    struct header header = header_copy(&app->setup);
    if (header_get(&header, HEADER_SEED) == NULL) {
        header_set_seed(&header, random_next(&app->random));
    }
    header_set(&header, HEADER_DATE, number_plain(clock_date()).text);
    struct seat seat;
    const bool started = seat_start(&seat, app->game->rules, &header, error);
    header_free(&header);
    if (started) {
        match_begin(&app->match, &seat, app->now);
        app->game->begin(app);
    }
    return started;
}

bool app_open(struct app *app, const struct game *game, struct config *config,
              const struct header *setup, uint64_t entropy, struct error *error)
{
    *app = (struct app){
        .game = game,
        .front = game->open(),
        .config = config,
        .display = {.size = {FIRST_WIDTH, FIRST_HEIGHT}, .depth = DEPTH_RICH},
        .look = config_look(config, DEPTH_RICH, false),
        .random = random_seeded(entropy, 0),
        .setup = header_copy(setup),
        .next_frame = NEVER,
    };
    if (!start_game(app, error)) {
        app_close(app);
        return false;
    }
    return true;
}

void app_close(struct app *app)
{
    app->game->close(app->front);
    seat_free(&app->match.seat);
    header_free(&app->setup);
}

void app_set_display(struct app *app, struct display display)
{
    app->display = display;
    app->look = config_look(app->config, display.depth, display.ascii || display.few_glyphs);
    settle(app);
}

void app_tick(struct app *app, millis now)
{
    app->now = now;
    settle(app);
}

millis app_deadline(const struct app *app)
{
    const struct seat *seat = &app->match.seat;
    return earliest(app->next_frame,
                    match_real_time(&app->match, seat->rules->deadline(seat->state)));
}

void app_restart(struct app *app)
{
    struct error error;
    if (!start_game(app, &error)) {
        app_notify(app, "%s", error.message);
    }
}

void app_pause(struct app *app)
{
    if (match_is_live(&app->match)) {
        app->match.paused = true;
    }
}

void app_resume(struct app *app)
{
    app->match.paused = false;
}

void app_notify(struct app *app, const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    utf8_clean(app->notice, sizeof app->notice, buffer_text(&text));
    buffer_free(&text);
}

struct key_name app_key_label(const struct app *app, int action)
{
    const struct binding *binding = &app->config->keymap.of[action];
    return binding->count > 0 ? key_label(binding->keys[0], app->look.ascii)
                              : (struct key_name){""};
}

void app_act(struct app *app, int action, enum stroke stroke)
{
    const bool paused = app->match.paused;
    if (action >= ACTION_GAME && !paused) {
        app->game->act(app, action, stroke);
    } else if (stroke != STROKE_PRESS) {
        return;
    } else if (paused && (action == ACTION_PAUSE || action == app->game->resume_action)) {
        app_resume(app);
    } else if (action == ACTION_PAUSE) {
        app_pause(app);
    } else if (action == ACTION_NEW) {
        app_restart(app);
    } else if (action == ACTION_QUIT) {
        app->quitting = true;
    }
}

static void handle_mouse(struct app *app, const struct mouse_event *mouse)
{
    const int hinted = mouse_is_click(mouse) ? bars_action_at(app, mouse->at) : NO_ACTION;
    if (!app->match.paused) {
        app->game->point(app, mouse, app_area(app));
    } else if (mouse_is_click(mouse) && hinted == NO_ACTION) {
        app_resume(app);
    }
    if (hinted != NO_ACTION) {
        app_act(app, hinted, STROKE_PRESS);
    }
}

void app_handle(struct app *app, const struct event *event)
{
    app->notice[0] = '\0';
    if (event->kind == EVENT_KEY) {
        const int action = keymap_lookup(&app->config->keymap, event->key.key);
        if (action != NO_ACTION && (action == ACTION_QUIT || !is_cramped(app))) {
            app_act(app, action, event->key.stroke);
        }
    } else if (event->kind == EVENT_MOUSE && !is_cramped(app)) {
        handle_mouse(app, &event->mouse);
    }
    settle(app);
}

static void draw_cramped(const struct app *app, struct canvas *canvas, struct style style)
{
    const struct size needed = needed_size(app);
    const struct size size = canvas->size;
    struct buffer text = {0};
    buffer_printf(&text, _("Window too small: needs %dx%d, has %dx%d"), needed.width, needed.height,
                  size.width, size.height);
    if (app->match.paused) {
        buffer_printf(&text, "\n%s", _("Paused"));
    }
    const int height = min_int(text_wrapped_height(buffer_text(&text), size.width), size.height);
    canvas_paragraph(canvas, rect_centre(canvas_bounds(canvas), (struct size){size.width, height}),
                     ALIGN_CENTRE, buffer_text(&text), style);
    buffer_free(&text);
}

void app_draw(const struct app *app, struct canvas *canvas)
{
    const struct style background = look_style(&app->look, ROLE_TEXT, ROLE_BACKGROUND);
    canvas->ascii = app->display.ascii || config_number(app->config, SETTING_ASCII);
    canvas_clear(canvas, background);
    if (is_cramped(app)) {
        draw_cramped(app, canvas, background);
        return;
    }
    bars_draw(app, canvas);
    const struct rect whole = canvas_clip(canvas, app_area(app));
    app->game->draw(app, canvas, app_area(app));
    canvas->clip = whole;
    if (app->match.paused) {
        const struct style panel = look_text(&app->look, ROLE_PANEL_TEXT, ROLE_PANEL);
        const struct rect box = rect_centre(app_area(app), (struct size){14, 3});
        canvas_fill(canvas, box, ' ', panel);
        canvas_frame(canvas, box, panel);
        canvas_label(canvas, rect_row(box, 1), ALIGN_CENTRE, _("Paused"), panel);
    }
}
