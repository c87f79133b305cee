#include "app/screen_stack.h"

#include <stdlib.h>

#include "ui/dialog_input.h"
#include "ui/dialog_view.h"

bool screen_stack_handle(struct session *session, const struct event *event)
{
    struct screen *screen = screens_top(&session->screens);
    const struct screen_type *type = screen->type;
    if (!screen->dialog.on_tabs && type->intercept != NULL &&
        type->intercept(session, screen, event)) {
        return true;
    }
    const struct response response = dialog_handle(&screen->dialog, event, session_area(session));
    if (response.kind == RESPONSE_CLOSE) {
        screen_close(screen);
    } else if (response.kind == RESPONSE_TAB) {
        screen_close(screen);
        session_open_tab(session, screen->tabs, response.id)->dialog.on_tabs =
            screen->dialog.on_tabs;
    } else if (response.kind >= RESPONSE_BUTTON) {
        if (type->respond != NULL) {
            type->respond(session, screen, response);
        }
        screen->stale = true;
    }
    return response.kind != RESPONSE_UNUSED;
}

static void remove_screen(struct screens *screens, int index)
{
    struct screen *screen = screens->stack[index];
    for (screens->count--; index < screens->count; index++) {
        screens->stack[index] = screens->stack[index + 1];
    }
    if (screen->type->release != NULL) {
        screen->type->release(screen);
    }
    dialog_free(&screen->dialog);
    free(screen->state);
    free(screen);
    screens_outdate(screens); /* it may have changed what the others show */
}

static void build(const struct session *session, struct screen *screen)
{
    dialog_begin_contents(&screen->dialog, session_area(session));
    if (screen->type->build != NULL) {
        screen->type->build(session, screen);
    }
    dialog_end_contents(&screen->dialog, session_area(session));
    screen->built = true;
    screen->stale = false;
}

millis screen_stack_settle(struct session *session)
{
    struct screens *screens = &session->screens;
    struct screen *top = screens_top(screens);
    const bool ticks = top != NULL && top->type->tick != NULL;
    const millis next_frame = ticks ? top->type->tick(session, top) : NEVER;
    for (int i = screens->count - 1; i >= 0; i--) {
        if (screens->stack[i]->closing) {
            remove_screen(screens, i);
        }
    }
    for (int i = 0; i < screens->count; i++) {
        if (screens->stack[i]->stale && !screen_is_waiting(screens->stack[i])) {
            build(session, screens->stack[i]);
        }
    }
    return next_frame;
}

bool screen_stack_is_settled(const struct session *session)
{
    for (int i = 0; i < session->screens.count; i++) {
        const struct screen *screen = session->screens.stack[i];
        if (screen->closing || (screen->stale && !screen_is_waiting(screen))) {
            return false;
        }
    }
    return true;
}

millis screen_stack_think(struct session *session)
{
    struct screen *top = screens_top(&session->screens);
    return top != NULL && top->type->think != NULL ? top->type->think(session, top) : NEVER;
}

void screen_stack_interrupt(struct session *session)
{
    struct screen *top = screens_top(&session->screens);
    if (top != NULL && top->type->interrupt != NULL) {
        top->type->interrupt(top);
    }
}

static void draw_dialog(const struct scene *scene, const struct screen *screen,
                        struct canvas *canvas)
{
    const struct rect outer = canvas_clip(canvas, scene->area);
    dialog_draw(&screen->dialog, canvas, scene->area, !scene->covered, scene->look);
    if (screen->type->paint != NULL) {
        const struct dialog_layout layout = dialog_lay_out(&screen->dialog, scene->area);
        canvas_clip(canvas, layout.window);
        screen->type->paint(scene, screen, canvas, layout.body);
    }
    canvas->clip = outer;
}

void screen_stack_draw(const struct session *session, struct canvas *canvas)
{
    struct scene scene = session_scene(session);
    for (int i = 0; i < session->screens.count; i++) {
        const struct screen *screen = session->screens.stack[i];
        scene.covered = screen != screens_top(&session->screens);
        canvas_remove_cursor(canvas);
        if (!screen->built) {
            continue;
        }
        if (screen->type->draw != NULL) {
            screen->type->draw(&scene, screen, canvas);
        } else {
            draw_dialog(&scene, screen, canvas);
        }
    }
}

void screen_stack_clear(struct session *session)
{
    while (session->screens.count > 0) {
        remove_screen(&session->screens, session->screens.count - 1);
    }
}

bool screen_stack_is_waiting(const struct session *session)
{
    for (int i = 0; i < session->screens.count; i++) {
        if (screen_is_waiting(session->screens.stack[i])) {
            return true;
        }
    }
    return false;
}

millis screen_stack_deadline(const struct session *session)
{
    millis due = NEVER;
    for (int i = 0; i < session->screens.count; i++) {
        const struct screen *screen = session->screens.stack[i];
        if (screen->work != NULL) {
            due = earliest(due, screen_is_waiting(screen) ? session->now : screen->work_due);
        }
    }
    return due;
}

bool screen_stack_work(struct session *session)
{
    bool worked = false;
    for (int i = 0; i < session->screens.count; i++) {
        struct screen *screen = session->screens.stack[i];
        screen_work *work = screen->work;
        if (work != NULL && session->now >= screen->work_due) {
            screen->work = NULL;
            screen->stale = true;
            work(session, screen);
            worked = true;
        }
    }
    return worked;
}
