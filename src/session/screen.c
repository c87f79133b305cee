#include "session/screen.h"

#include <assert.h>
#include <stdlib.h>

#include "app/app.h"
#include "base/memory.h"
#include "ui/dialog_view.h"

struct screen *screen_open(struct app *app, const struct screen_type *type)
{
    assert(app->screens.count < SCREEN_LIMIT);
    struct screen *screen = NEW(struct screen);
    screen->type = type;
    screen->opened_at = app->now;
    screen->stale = true;
    app->screens.stack[app->screens.count++] = screen;
    return screen;
}

void screen_close(struct screen *screen)
{
    screen->closing = true;
}

struct screen *screens_top(const struct screens *screens)
{
    for (int i = screens->count - 1; i >= 0; i--) {
        if (!screens->stack[i]->closing) {
            return screens->stack[i];
        }
    }
    return NULL;
}

bool screens_hold(const struct screens *screens, const struct screen_type *type)
{
    for (int i = 0; i < screens->count; i++) {
        if (screens->stack[i]->type == type && !screens->stack[i]->closing) {
            return true;
        }
    }
    return false;
}

void screens_close_all(struct screens *screens)
{
    for (int i = 0; i < screens->count; i++) {
        screen_close(screens->stack[i]);
    }
}

void screens_outdate(struct screens *screens)
{
    for (int i = 0; i < screens->count; i++) {
        screens->stack[i]->stale = true;
    }
}

void screens_interrupt(struct screens *screens)
{
    struct screen *top = screens_top(screens);
    if (top != NULL && top->type->interrupt != NULL) {
        top->type->interrupt(top);
    }
}

bool screens_handle(struct app *app, const struct event *event)
{
    struct screen *screen = screens_top(&app->screens);
    const struct screen_type *type = screen->type;
    if (type->intercept != NULL && type->intercept(app, screen, event)) {
        return true;
    }
    const struct response response = dialog_handle(&screen->dialog, event, app_area(app));
    if (response.kind == RESPONSE_CLOSE) {
        screen_close(screen);
    } else if (response.kind >= RESPONSE_BUTTON) {
        if (type->respond != NULL) {
            type->respond(app, screen, response);
        }
        screen->stale = true;
    }
    return response.kind != RESPONSE_UNUSED;
}

static void remove_screen(struct app *app, int index)
{
    struct screens *screens = &app->screens;
    struct screen *screen = screens->stack[index];
    for (screens->count--; index < screens->count; index++) {
        screens->stack[index] = screens->stack[index + 1];
    }
    if (screen->type->leave != NULL) {
        screen->type->leave(app, screen);
    }
    dialog_free(&screen->dialog);
    menu_free(&screen->menu);
    buffer_free(&screen->text);
    free(screen);
    screens_outdate(screens); /* it may have changed what the others show */
}

static void build(struct app *app, struct screen *screen)
{
    dialog_begin_contents(&screen->dialog, app_area(app));
    if (screen->type->build != NULL) {
        screen->type->build(app, screen);
    }
    dialog_end_contents(&screen->dialog, app_area(app));
    screen->stale = false;
}

millis screens_settle(struct app *app)
{
    struct screens *screens = &app->screens;
    struct screen *top = screens_top(screens);
    const bool ticks = top != NULL && top->type->tick != NULL;
    const millis next_frame = ticks ? top->type->tick(app, top) : NEVER;
    for (int i = screens->count - 1; i >= 0; i--) {
        if (screens->stack[i]->closing) {
            remove_screen(app, i);
        }
    }
    for (int i = 0; i < screens->count; i++) {
        if (screens->stack[i]->stale) {
            build(app, screens->stack[i]);
        }
    }
    return next_frame;
}

static void draw_dialog(const struct app *app, const struct screen *screen, struct canvas *canvas)
{
    const bool active = screen == screens_top(&app->screens);
    const struct rect outer = canvas_clip(canvas, app_area(app));
    dialog_draw(&screen->dialog, canvas, app_area(app), active, &app->look);
    if (screen->type->paint != NULL) {
        const struct dialog_layout layout = dialog_lay_out(&screen->dialog, app_area(app));
        canvas_clip(canvas, layout.window);
        screen->type->paint(app, screen, canvas, layout.body);
    }
    canvas->clip = outer;
}

void screens_draw(const struct app *app, struct canvas *canvas)
{
    for (int i = 0; i < app->screens.count; i++) {
        const struct screen *screen = app->screens.stack[i];
        canvas->cursor_visible = false;
        if (screen->type->draw != NULL) {
            screen->type->draw(app, screen, canvas);
        } else {
            draw_dialog(app, screen, canvas);
        }
    }
}
