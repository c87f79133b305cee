/* The time and the bytes from a key press to its finished frame, for both games. */
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/app.h"
#include "app/frame.h"
#include "app/input.h"
#include "base/lines.h"
#include "base/memory.h"
#include "mines/game.h"
#include "store/config_reader.h"
#include "support/samples.h"
#include "sys/clock.h"
#include "term/painter.h"
#include "tetris/game.h"

enum {
    FRAMES = 400,
    SPRITE_ROUNDS = 21,
    SEED = 5,
    MICROSECONDS_PER_SECOND = 1000000,
};

struct workload {
    const struct game *game;
    const char *preset;
    const char *opening; /* the keys that lead to the position */
    const char *keys[2]; /* pressed in turn, one for each frame */
};

static const struct workload workloads[] = {
    {&tetris_game,
     "classic",
     "Enter Left Left Left Space Right Right Right Space Space Left Left Space Right Right Space "
     "Down Down",
     {"Left", "Right"}},
    {&mines_game, "expert", "Space", {"Left", "Right"}},
};

static const struct size windows[] = {{80, 24}, {250, 70}};
static const struct size cell_pixels = {18, 38};

struct rig {
    struct app app;
    struct canvas canvas;
    struct painter *painter;
    struct buffer sent;
};

static uint64_t fixed_seed(void)
{
    return SEED;
}

static _Noreturn void give_up(const char *reason)
{
    fprintf(stderr, "frame_bench: %s\n", reason);
    exit(EXIT_FAILURE);
}

static void press(struct app *app, const char *name)
{
    struct event event = {.kind = EVENT_KEY};
    if (!key_parse(name, &event.key.key)) {
        give_up("a workload names an unknown key");
    }
    input_handle(app, &event);
}

static void play_opening(struct app *app, const char *opening)
{
    char *names = string_copy(opening);
    for (char *rest = names; *rest != '\0';) {
        press(app, word_next(&rest));
    }
    free(names);
    if (!session_is_live(&app->session)) {
        give_up("an opening does not leave a running game");
    }
}

static size_t paint(struct rig *rig)
{
    buffer_truncate(&rig->sent, 0);
    frame_draw(&rig->app, &rig->canvas);
    painter_paint(rig->painter, &rig->canvas, &rig->sent);
    return rig->sent.length;
}

static void print_row(const struct rig *rig, const char *frame, double median, double worst,
                      size_t bytes)
{
    printf("%-8s %3dx%-3d %-7s %-13s %9.0f %9.0f %7zu\n", rig->app.session.game->rules->name,
           rig->canvas.size.width, rig->canvas.size.height,
           rig->canvas.pictures == PICTURES_KITTY ? "kitty" : "glyphs", frame, median, worst,
           bytes);
}

static void measure(struct rig *rig, const struct workload *workload, bool whole)
{
    double times[FRAMES];
    size_t bytes = 0;
    paint(rig);
    for (size_t i = 0; i < FRAMES; i++) {
        const double start = clock_seconds();
        press(&rig->app, workload->keys[i % COUNT_OF(workload->keys)]);
        if (whole) {
            painter_invalidate(rig->painter);
        }
        bytes += paint(rig);
        times[i] = (clock_seconds() - start) * MICROSECONDS_PER_SECOND;
    }
    readings_sort(times, FRAMES);
    print_row(rig, whole ? "whole screen" : "sideways move", times[FRAMES / 2], times[FRAMES - 1],
              bytes / FRAMES);
}

/* The drawing of every sprite that a canvas has used, without sending them. */
static void measure_sprites(const struct rig *rig)
{
    const struct sprite_sheet *sheet = &rig->canvas.sheet;
    double times[SPRITE_ROUNDS];
    for (size_t i = 0; i < SPRITE_ROUNDS; i++) {
        const double start = clock_seconds();
        for (size_t j = 0; j < sheet->count; j++) {
            struct image image = sprite_render(&sheet->sprites[j], rig->canvas.cell_pixels);
            image_free(&image);
        }
        times[i] = (clock_seconds() - start) * MICROSECONDS_PER_SECOND;
    }
    readings_sort(times, SPRITE_ROUNDS);
    print_row(rig, "its sprites", times[SPRITE_ROUNDS / 2], times[SPRITE_ROUNDS - 1], 0);
}

/* As at a start: a frame of glyphs, and then the pictures, once the terminal has answered. */
static void measure_first_screen(struct rig *rig, struct size window)
{
    struct display display = {window, DEPTH_RICH, .true_colour = true};
    canvas_free(&rig->canvas);
    canvas_resize(&rig->canvas, window);
    painter_invalidate(rig->painter);
    const double start = clock_seconds();
    app_set_display(&rig->app, display);
    size_t bytes = paint(rig);
    display.pictures = PICTURES_KITTY;
    display.cell_pixels = cell_pixels;
    app_set_display(&rig->app, display);
    bytes += paint(rig);
    const double time = (clock_seconds() - start) * MICROSECONDS_PER_SECOND;
    print_row(rig, "first screen", time, time, bytes);
}

static void run_workload(const struct workload *workload, struct painter *painter)
{
    struct config config;
    config_defaults(&config, workload->game->spec);
    struct header setup = preset_header(config_preset(&config, workload->preset), config.spec);
    header_set_seed(&setup, SEED);
    struct rig rig = {.painter = painter};
    struct error error;
    const struct arguments none = {.flag_count = 0};
    const struct launch launch = {workload->game, &config, &none, &setup, .entropy = fixed_seed};
    if (!app_open(&rig.app, &launch, 0, &error)) {
        give_up(error.message);
    }
    play_opening(&rig.app, workload->opening);
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        canvas_resize(&rig.canvas, windows[i]);
        app_set_display(&rig.app, (struct display){.size = windows[i], .depth = DEPTH_RICH});
        measure(&rig, workload, false);
        measure(&rig, workload, true);
        measure_first_screen(&rig, windows[i]);
        measure_sprites(&rig);
        measure(&rig, workload, false);
    }
    rig.app.settings_due = NEVER; /* a benchmark leaves the settings alone */
    app_close(&rig.app, &rig.sent);
    canvas_free(&rig.canvas);
    buffer_free(&rig.sent);
    header_free(&setup);
    config_release(&config);
}

int main(void)
{
    if (setlocale(LC_CTYPE, "C.UTF-8") == NULL) {
        give_up("there is no C.UTF-8 locale");
    }
    setenv("TERM", "xterm-256color", 1);
    unsetenv("NO_COLOR");
    struct error error;
    struct painter *painter = painter_open(&error);
    if (painter == NULL) {
        give_up(error.message);
    }
    printf("%-8s %-7s %-7s %-13s %9s %9s %7s\n", "game", "window", "look", "frame", "median us",
           "worst us", "bytes");
    for (size_t i = 0; i < COUNT_OF(workloads); i++) {
        run_workload(&workloads[i], painter);
    }
    painter_close(painter);
    return EXIT_SUCCESS;
}
