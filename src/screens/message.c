#include "screens/message.h"

#include "base/language.h"
#include "base/memory.h"

static void build(const struct session *session, struct screen *screen)
{
    (void)session;
    const char *text = screen->state;
    page_add(&screen->dialog.page, LINE_TEXT, "%s", text);
    dialog_add_button(&screen->dialog, N_("OK"), BUTTON_CLOSE);
}

static bool drop_late_input(struct session *session, struct screen *screen,
                            const struct event *event)
{
    return screen_drops_late_input(screen, event, session->now);
}

void message_open(struct session *session, const char *title, const char *text)
{
    static const struct screen_type message = {.build = build};
    dialog_set_title(&session_open_screen(session, &message, string_copy(text))->dialog, _(title));
}

void message_open_unasked(struct session *session, const char *title, const char *text)
{
    static const struct screen_type news = {.build = build, .intercept = drop_late_input};
    dialog_set_title(&session_open_screen(session, &news, string_copy(text))->dialog, _(title));
}
