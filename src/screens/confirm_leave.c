#include "screens/confirm_leave.h"

#include "base/language.h"
#include "base/memory.h"

enum {
    BUTTON_LEAVE
};

/* Stay comes first, so that the next hard drop undoes a slip of the finger. */
static void build(const struct session *session, struct screen *screen)
{
    (void)session;
    struct dialog *dialog = &screen->dialog;
    dialog_set_title(dialog, _("Leave the room?"));
    page_add(&dialog->page, LINE_TEXT, "%s", _("The others play on, and your wins are kept."));
    dialog_add_button(dialog, N_("Stay"), BUTTON_CLOSE);
    dialog_add_button(dialog, N_("Leave"), BUTTON_LEAVE);
}

static void respond(struct session *session, struct screen *screen, struct response response)
{
    (void)response;
    struct request *request = screen->state;
    request->confirmed = true;
    screen_close(screen);
    session_post(session, *request);
}

static const struct screen_type question = {.build = build, .respond = respond};

void confirm_leave_open(struct session *session, const struct request *request)
{
    struct request *kept = NEW(struct request);
    *kept = *request;
    session_open_screen(session, &question, kept);
}

bool confirm_leave_is_open(const struct session *session)
{
    const struct screen *top = screens_top(&session->screens);
    return top != NULL && top->type == &question;
}
