#include "session/screen.h"

/* Real time starts above this. */
enum {
    AT_ONCE = -1
};

void screen_close(struct screen *screen)
{
    screen->closing = true;
}

void screen_defer(struct screen *screen, screen_work *work)
{
    screen_schedule(screen, work, AT_ONCE);
}

void screen_schedule(struct screen *screen, screen_work *work, millis due)
{
    screen->work = work;
    screen->work_due = due;
}

bool screen_is_waiting(const struct screen *screen)
{
    return screen->work != NULL && screen->work_due == AT_ONCE;
}

/* Enter and letters are left out, so that whoever is keen to answer gets through. */
static bool is_hammered(const struct event *event)
{
    const uint32_t code = event->key.key.code;
    const bool arrow = code >= CODE_UP && code <= CODE_LEFT;
    return event_is_keystroke(event) &&
           (event->key.stroke == STROKE_REPEAT || code == CODE_SPACE || arrow);
}

bool screen_drops_late_input(struct screen *screen, const struct event *event, millis now)
{
    const bool escape = event->kind == EVENT_KEY && event->key.key.code == CODE_ESCAPE;
    if (escape || now - screen->opened_at >= LATE_INPUT_TIME) {
        return false;
    }
    if (is_hammered(event)) {
        screen->opened_at = now;
    }
    return true;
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
