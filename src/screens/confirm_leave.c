#include "screens/confirm_leave.h"

#include "base/language.h"
#include "base/memory.h"
#include "core/daily.h"
#include "session/room_link.h"

enum {
    BUTTON_LEAVE
};

/* Stay comes first, so that the next hard drop undoes a slip of the finger. */
static void build(const struct session *session, struct screen *screen)
{
    struct dialog *dialog = &screen->dialog;
    if (session->room == NULL) {
        dialog_set_title(dialog, _("Give up the daily challenge?"));
        page_add(&dialog->page, LINE_TEXT, "%s",
                 _("Only your first attempt counts, and this would make it a miss."));
    } else if (session->room->path[0] == '\0') {
        dialog_set_title(dialog, _("Leave the race?"));
    } else {
        dialog_set_title(dialog, _("Leave the room?"));
        page_add(&dialog->page, LINE_TEXT, "%s", _("The others play on, and your wins are kept."));
    }
    dialog_add_button(dialog, N_("Stay"), BUTTON_CLOSE);
    dialog_add_button(dialog, session->room != NULL ? N_("Leave") : N_("Give up"), BUTTON_LEAVE);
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

bool confirm_giving_up(struct session *session, const struct request *request)
{
    if (request->confirmed || session_stage(session) != STAGE_RUNNING ||
        !daily_is_first_attempt(&session->seats[OWN_SEAT])) {
        return false;
    }
    const bool gives_up =
        request->kind == REQUEST_ACTION
            ? session_allows(session, request->action) &&
                  actions_include(session->game->daily->spoilers, request->action)
            : request->kind == REQUEST_NEW_GAME || request->kind == REQUEST_PRESET;
    if (gives_up) {
        confirm_leave_open(session, request);
    }
    return gives_up;
}
