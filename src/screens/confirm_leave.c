#include "screens/confirm_leave.h"

#include "base/language.h"
#include "base/memory.h"

enum {
    BUTTON_LEAVE
};

struct confirmation {
    struct leave_question question;
    struct request request;
};

/* Stay comes first, so that the next hard drop undoes a slip of the finger. */
static void build(const struct session *session, struct screen *screen)
{
    (void)session;
    const struct confirmation *state = screen->state;
    struct dialog *dialog = &screen->dialog;
    dialog_set_title(dialog, state->question.title);
    if (state->question.text != NULL) {
        page_add(&dialog->page, LINE_TEXT, "%s", state->question.text);
    }
    dialog_add_button(dialog, N_("Stay"), BUTTON_CLOSE);
    dialog_add_button(dialog, state->question.yes, BUTTON_LEAVE);
}

static void respond(struct session *session, struct screen *screen, struct response response)
{
    (void)response;
    const struct confirmation *state = screen->state;
    screen_close(screen);
    session_post(session, state->request);
}

static bool intercept(struct session *session, struct screen *screen, const struct event *event)
{
    const struct confirmation *state = screen->state;
    const bool quits = session_is_quit_key(session, event);
    const bool is_late = state->question.drops_late_input && !quits &&
                         screen_drops_late_input(screen, event, session->now);
    if (is_late) {
        screen->opened_at = session->now; /* until the hands have stopped */
    }
    return is_late;
}

bool confirm_leave(struct session *session, const struct request *request)
{
    static const struct screen_type type = {
        .build = build, .respond = respond, .intercept = intercept};
    const struct activity activity = session->activity;
    const struct screen *top = screens_top(&session->screens);
    /* A failure cannot wait, and a second press of the key that quits is an answer. */
    const bool must_quit = request->kind == REQUEST_QUIT &&
                           (request->text[0] != '\0' || (top != NULL && top->type == &type));
    struct leave_question question;
    if (request->confirmed || must_quit || activity_equal(request->activity, activity) ||
        activity.type->leave_question == NULL ||
        !activity.type->leave_question(activity.state, session, request, &question)) {
        return false;
    }
    if (question.yes != NULL) {
        const struct request again = {request->kind, request->action, request->preset,
                                      request->origin, .confirmed = true};
        session_open_screen(session, &type, NEW_WITH(struct confirmation, question, again));
    } else if (request->kind == REQUEST_RESUME) {
        session_tell_dialog(session, question.text);
    } else {
        session_notify(session, "%s", question.text);
    }
    return true;
}
