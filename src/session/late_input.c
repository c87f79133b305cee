#include "session/late_input.h"

/* Enter and letters are left out, so that whoever is keen to answer gets through. */
static bool is_hammered(const struct event *event)
{
    const uint32_t code = event->key.key.code;
    const bool arrow = code >= CODE_UP && code <= CODE_LEFT;
    return event_is_keystroke(event) &&
           (event->key.stroke == STROKE_REPEAT || code == CODE_SPACE || arrow);
}

bool late_input_drop(struct app *app, struct screen *screen, const struct event *event)
{
    const bool escape = event->kind == EVENT_KEY && event->key.key.code == CODE_ESCAPE;
    if (escape || app->now - screen->opened_at >= LATE_INPUT_TIME) {
        return false;
    }
    if (is_hammered(event)) {
        screen->opened_at = app->now;
    }
    return true;
}
