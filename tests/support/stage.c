#include "support/stage.h"

#include <check.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "app/settings.h"
#include "app/setup.h"
#include "base/lines.h"
#include "base/memory.h"
#include "store/config_reader.h"
#include "store/remembered.h"
#include "support/scratch.h"
#include "ui/text.h"

enum {
    WORD_LIMIT = 32,
    START_TIME = 1000000,
    ENTROPY = 20240229,
    WIDTH = 80,
    HEIGHT = 24
};

static const struct flag shared_flags[] = {{"seed", "S", .help = ""}, {0}};

static struct header read_arguments(const struct game *game, struct config *config,
                                    const char *text)
{
    char *line = string_copy(text);
    char *words[WORD_LIMIT] = {line};
    int count = 1;
    for (char *rest = line; *rest != '\0' && count < WORD_LIMIT - 1;) {
        words[count++] = word_next(&rest);
    }
    struct arguments arguments;
    struct header setup;
    struct error error;
    ck_assert_msg(arguments_parse(&arguments, game->flags, shared_flags, count, words, &error),
                  "%s", error.message);
    ck_assert_msg(setup_from_arguments(game, &arguments, config, &setup, &error) == STATUS_OK, "%s",
                  error.message);
    free(line);
    return setup;
}

static void remove_home(void)
{
    scratch_remove(stage_home());
}

const struct scratch_path *stage_home(void)
{
    static const char *const overrides[] = {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"};
    static struct scratch_path home;
    if (home.text[0] == '\0') {
        home = scratch_create();
        ck_assert_int_eq(setenv("HOME", home.text, 1), 0);
        for (size_t i = 0; i < COUNT_OF(overrides); i++) {
            unsetenv(overrides[i]);
        }
        ck_assert_int_eq(atexit(remove_home), 0);
    }
    return &home;
}

static void redraw(struct stage *stage)
{
    app_draw(&stage->app, &stage->canvas);
}

struct stage *stage_open(const struct game *game, const char *arguments, const char *config)
{
    ck_assert_ptr_nonnull(setlocale(LC_CTYPE, "C.UTF-8"));
    stage_home();
    struct stage *stage = NEW(struct stage);
    config_defaults(&stage->config, game->vocabulary);
    struct problems problems = {0};
    config_apply_text(&stage->config, "test.cfg", config != NULL ? config : "", &problems);
    ck_assert_str_eq(buffer_text(&problems.text), "");
    remembered_load(&stage->config);

    struct header setup = read_arguments(game, &stage->config, arguments);
    struct error error;
    ck_assert_msg(app_open(&stage->app, game, &stage->config, &setup, ENTROPY, START_TIME, &error),
                  "%s", error.message);
    header_free(&setup);
    settings_save(&stage->app);
    app_tick(&stage->app, START_TIME);
    stage_display(stage, (struct display){.size = {WIDTH, HEIGHT}, .depth = DEPTH_RICH});
    return stage;
}

void stage_close(struct stage *stage)
{
    app_close(&stage->app);
    config_release(&stage->config);
    canvas_free(&stage->canvas);
    decoder_free(&stage->decoder);
    buffer_free(&stage->text);
    free(stage);
}

void stage_display(struct stage *stage, struct display display)
{
    canvas_resize(&stage->canvas, display.size);
    app_set_display(&stage->app, display);
    redraw(stage);
}

void stage_resize(struct stage *stage, int width, int height)
{
    struct display display = stage->app.display;
    display.size = (struct size){width, height};
    stage_display(stage, display);
}

void stage_wait(struct stage *stage, millis duration)
{
    const millis end = stage->app.now + duration;
    app_think(&stage->app);
    for (millis next = 0; (next = app_deadline(&stage->app)) <= end; stage->wake_ups++) {
        app_tick(&stage->app, next > stage->app.now ? next : stage->app.now);
        app_think(&stage->app);
    }
    app_tick(&stage->app, end);
    redraw(stage);
}

void stage_keys(struct stage *stage, const char *names)
{
    char *line = string_copy(names);
    for (char *rest = line; *rest != '\0';) {
        const char *name = word_next(&rest);
        struct event event = {.kind = EVENT_KEY};
        struct key *key = &event.key.key;
        ck_assert_msg(key_parse(name, key), "no key \"%s\"", name);
        event.key.physical = key->code;
        event.key.text = key->modifiers == 0 && unicode_is_safe(key->code) ? key->code : 0;
        app_handle(&stage->app, &event);
    }
    free(line);
    redraw(stage);
}

void stage_send(struct stage *stage, const char *bytes)
{
    struct event event;
    decoder_feed(&stage->decoder, bytes, strlen(bytes), stage->app.now);
    while (decoder_next(&stage->decoder, stage->app.now, &event)) {
        app_handle(&stage->app, &event);
    }
    redraw(stage);
}

void stage_mouse(struct stage *stage, enum gesture gesture, enum button button, struct point at)
{
    app_handle(&stage->app, &(struct event){.kind = EVENT_MOUSE, .mouse = {gesture, button, at}});
    redraw(stage);
}

void stage_click(struct stage *stage, enum button button, struct point at)
{
    stage_mouse(stage, GESTURE_PRESS, button, at);
    stage_mouse(stage, GESTURE_RELEASE, button, at);
}

void stage_click_text(struct stage *stage, const char *text)
{
    struct point at = {0};
    assert_shows(stage, text);
    stage_find(stage, text, &at);
    stage_click(stage, BUTTON_LEFT, at);
}

const char *stage_screen(struct stage *stage)
{
    buffer_truncate(&stage->text, 0);
    for (int y = 0; y < stage->canvas.size.height; y++) {
        for (int x = 0; x < stage->canvas.size.width; x++) {
            const uint32_t code = canvas_cell(&stage->canvas, x, y)->code;
            if (code != CELL_CONTINUED) {
                utf8_append(&stage->text, code);
            }
        }
        buffer_add_char(&stage->text, '\n');
    }
    return buffer_text(&stage->text);
}

bool stage_find(struct stage *stage, const char *text, struct point *at)
{
    const char *screen = stage_screen(stage);
    const char *found = strstr(screen, text);
    if (found != NULL && at != NULL) {
        *at = (struct point){0, 0};
        while (screen < found) {
            const uint32_t code = utf8_next(&screen);
            *at = code == '\n' ? (struct point){0, at->y + 1}
                               : (struct point){at->x + character_width(code), at->y};
        }
    }
    return found != NULL;
}
