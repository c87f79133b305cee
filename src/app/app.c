#include "app/app.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "app/bars.h"
#include "app/results.h"
#include "base/number.h"
#include "screens/pause.h"
#include "session/languages.h"
#include "session/settings.h"
#include "sys/clock.h"

enum {
    FIRST_WIDTH = 80,
    FIRST_HEIGHT = 24
};

struct rect app_area(const struct app *app)
{
    const struct size size = app->display.size;
    return (struct rect){0, 1, size.width, max_int(size.height - BAR_ROWS, 0)};
}

struct size app_needed_size(const struct app *app)
{
    const struct size area = app->game->measure(app);
    return (struct size){area.width, area.height + BAR_ROWS};
}

bool app_is_cramped(const struct app *app)
{
    const struct size needed = app_needed_size(app);
    return app->display.size.width < needed.width || app->display.size.height < needed.height;
}

bool app_is_diverted(const struct app *app)
{
    return app->pause_wanted || screens_top(&app->screens) != NULL;
}

bool app_is_held_up(const struct app *app)
{
    return app_is_diverted(app) && !app->match.unpausable;
}

void app_settle(struct app *app)
{
    match_sync(&app->match, app->now);
    results_settle(app);
    if (app_is_cramped(app)) {
        app_interrupt(app);
    }
    const millis screen_frame = screens_settle(app);
    const bool covered = app->screens.count > 0 && match_phase(&app->match) == PHASE_RUNNING;
    app->match.paused = (app->pause_wanted || covered) && !app->match.unpausable;
    if (app_is_diverted(app)) {
        app_release_keys(app);
    }

    const unsigned effects = seat_take_effects(&app->match.seat);
    app->sounds |= effects;
    const int screen_count = app->screens.count;
    app->next_frame = earliest(screen_frame, app->game->tick(app, effects));
    if (app->screens.count > screen_count) {
        /* The game has opened a screen, which must be built before it is drawn or gets a key. */
        app_settle(app);
    }
}

void app_think(struct app *app)
{
    if (app->game->think != NULL) {
        app->next_frame = earliest(app->next_frame, app->game->think(app));
    }
}

static void leave_game(struct app *app)
{
    if (app->game->leave != NULL) {
        app->game->leave(app);
    }
}

void app_play(struct app *app, struct seat *seat)
{
    leave_game(app);
    results_abandon(app);
    app->pause_wanted = false;
    match_begin(&app->match, seat, app->now);
    saves_begin(app);
    app->game->begin(app);
}

static bool start_game(struct app *app, struct error *error)
{
    struct header header = header_copy(&app->setup);
    if (header_get(&header, HEADER_SEED) == NULL) {
        header_set_seed(&header, random_next(&app->random));
    }
    header_set(&header, HEADER_DATE, number_plain(clock_date()).text);
    if (app->game->complete != NULL) {
        app->game->complete(app->config, &header);
    }
    struct seat seat;
    const bool started = seat_start(&seat, app->game->rules, &header, error);
    header_free(&header);
    if (started) {
        app_play(app, &seat);
    }
    return started;
}

bool app_open(struct app *app, const struct game *game, struct config *config,
              const struct header *setup, uint64_t entropy, millis now, struct error *error)
{
    *app = (struct app){
        .game = game,
        .front = game->open(),
        .config = config,
        .display = {.size = {FIRST_WIDTH, FIRST_HEIGHT}, .depth = DEPTH_RICH},
        .random = random_seeded(entropy, 0),
        .setup = header_copy(setup),
        .now = now,
        .next_frame = NEVER,
    };
    app_restyle(app);
    if (!start_game(app, error)) {
        app_close(app);
        return false;
    }
    settings_start(app);
    return true;
}

void app_close(struct app *app)
{
    leave_game(app);
    saves_close(app);
    screens_close_all(&app->screens);
    screens_settle(app);
    app->game->close(app->front);
    menu_free(&app->pause_menu);
    seat_free(&app->match.seat);
    header_free(&app->setup);
    free(app->music);
    buffer_free(&app->clipboard);
    buffer_free(&app->exit_text);
}

void app_restyle(struct app *app)
{
    const struct display *display = &app->display;
    app->look = config_look(app->config, display->depth, display->ascii || display->few_glyphs);
    pause_menu_reset(app);
    screens_outdate(&app->screens);
}

void app_set_display(struct app *app, struct display display)
{
    app->display = display;
    languages_apply(app->config, &app->display);
    app_restyle(app);
    app_settle(app);
}

void app_tick(struct app *app, millis now)
{
    app->now = now;
    app_settle(app);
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

void app_choose_preset(struct app *app, const struct preset *preset)
{
    header_free(&app->setup);
    app->setup = preset_header(preset, app->config->spec);
    snprintf(app->config->preset, sizeof app->config->preset, "%s", preset->name);
    app_restart(app);
    settings_changed(app);
}

bool app_plays_preset(const struct app *app, const char *name)
{
    const char *playing = header_get(&app->match.seat.log.header, HEADER_PRESET);
    return playing != NULL && strcasecmp(playing, name) == 0;
}

void app_pause(struct app *app)
{
    if (app->match.unpausable) {
        return;
    }
    const enum phase phase = match_phase(&app->match);
    if (match_is_under_way(&app->match) || (phase == PHASE_READY && app->game->pauses_when_ready)) {
        if (!app->pause_wanted) {
            pause_menu_reset(app);
        }
        app->pause_wanted = true;
        app->match.paused = true;
    }
}

void app_interrupt(struct app *app)
{
    screens_interrupt(&app->screens);
    if (match_is_under_way(&app->match)) {
        app_pause(app);
    }
}

void app_resume(struct app *app)
{
    app->pause_wanted = false;
}

void app_notify(struct app *app, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    utf8_vformat(app->notice, sizeof app->notice, format, arguments);
    va_end(arguments);
}

struct key_name app_key_label(const struct app *app, int action)
{
    const struct binding *binding = &app->config->keymap.of[action];
    return binding->count > 0 ? key_label(binding->keys[0], app->look.ascii)
                              : (struct key_name){""};
}
