#include "tetris/versus/connect_dialog.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/utf8.h"
#include "sys/unix_socket.h"
#include "tetris/front.h"
#include "tetris/versus/net_opponent.h"
#include "ui/dialog_view.h"

enum {
    FIELD_PATH
};
enum {
    BUTTON_OK
};
enum {
    PATH_LIMIT = 200
};

/* The subject of the waiting screen. */
enum errand {
    ERRAND_HOST,
    ERRAND_JOIN,
    ERRAND_JOIN_OR_EXIT, /* from the command line, where a failure ends the program */
};

static const struct parameter path_parameter = {"socket", N_("Socket"), PARAMETER_TEXT,
                                                .maximum = PATH_LIMIT};

static const char *title_of(bool hosting)
{
    return hosting ? _("Host a match") : _("Join a match");
}

static void add_path(const struct app *app, struct page *page, const char *path)
{
    char *usual = socket_default_path(app->game->spec->program);
    char shown[PATH_LIMIT];
    utf8_clean(shown, sizeof shown, *path != '\0' ? path : usual);
    page_add(page, LINE_HEADING, "%s", shown);
    free(usual);
}

static void build_waiting(struct app *app, struct screen *screen)
{
    struct dialog *dialog = &screen->dialog;
    const bool hosting = screen->subject == ERRAND_HOST;
    dialog_set_title(dialog, title_of(hosting));
    page_add(&dialog->page, LINE_TEXT, "%s",
             hosting ? _("Waiting for the other player to join at") : _("Waiting for the host at"));
    add_path(app, &dialog->page, buffer_text(&screen->text));
    dialog_add_button(dialog, N_("Cancel"), BUTTON_CLOSE);
}

static void report_failure(struct app *app, struct screen *screen, const struct error *error)
{
    if (screen->subject == ERRAND_HOST) {
        dialog_set_message(&screen->dialog, error->message);
        screen->stale = true;
        return;
    }
    screen_close(screen);
    if (screen->subject == ERRAND_JOIN_OR_EXIT) {
        app->failure = *error;
        app->quitting = true;
    } else {
        dialog_set_message(&screens_top(&app->screens)->dialog, error->message);
        screens_outdate(&app->screens);
    }
}

/* The screen's `option` says that the match has taken the remote over. */
static millis tick_waiting(struct app *app, struct screen *screen)
{
    millis next = NEVER;
    struct error error;
    const enum remote_news news = remote_wait(app, &next, &error);
    if (news == REMOTE_BEGUN) {
        screen->option = true;
        screens_close_all(&app->screens);
    } else if (news == REMOTE_FAILED) {
        report_failure(app, screen, &error);
    }
    return news == REMOTE_WAITING ? next : app->now;
}

static void leave_waiting(struct app *app, struct screen *screen)
{
    if (!screen->option) {
        remote_cancel(app);
    }
}

static const struct screen_type waiting_screen = {
    .build = build_waiting,
    .tick = tick_waiting,
    .leave = leave_waiting,
};

static bool set_out(struct app *app, enum errand errand, const char *path, struct error *error)
{
    const struct tetris_front *front = app->front;
    if (front->remote != NULL) {
        app_restart(app);
    }
    if (!(errand == ERRAND_HOST ? remote_host(app, path, error) : remote_join(app, path, error))) {
        return false;
    }
    struct screen *screen = screen_open(app, &waiting_screen);
    screen->subject = (int)errand;
    buffer_add(&screen->text, path);
    return true;
}

/* The form's `option` says that it is for hosting. */
static void build_form(struct app *app, struct screen *screen)
{
    struct dialog *dialog = &screen->dialog;
    dialog_set_title(dialog, title_of(screen->option));
    page_add(&dialog->page, LINE_TEXT, "%s",
             _("Both players name the same socket. Leave it empty to use your own:"));
    add_path(app, &dialog->page, "");
    page_add(&dialog->page, LINE_NOTE, "%s",
             _("For two accounts or two machines, see man ctetris."));
    const struct tetris_front *front = app->front;
    if (front->remote != NULL && match_is_under_way(&app->match)) {
        page_add_gap(&dialog->page);
        page_add(&dialog->page, LINE_HEADING, "%s",
                 _("OK ends the present match for both players."));
    }
    dialog_add_button(dialog, N_("OK"), BUTTON_OK);
    dialog_add_button(dialog, N_("Cancel"), BUTTON_CLOSE);
}

static void respond_form(struct app *app, struct screen *screen, struct response response)
{
    if (response.kind == RESPONSE_BUTTON) {
        const char *path = buffer_text(&dialog_field(&screen->dialog, FIELD_PATH)->text);
        struct error error = {""};
        set_out(app, screen->option ? ERRAND_HOST : ERRAND_JOIN, path, &error);
        dialog_set_message(&screen->dialog, error.message);
    }
}

/* It keeps its text for another try, but makes way for the wait. */
static void draw_form(const struct app *app, const struct screen *screen, struct canvas *canvas)
{
    if (!screens_hold(&app->screens, &waiting_screen)) {
        const struct rect outer = canvas_clip(canvas, app_area(app));
        dialog_draw(&screen->dialog, canvas, app_area(app), true, &app->look);
        canvas->clip = outer;
    }
}

static const struct screen_type form_screen = {
    .build = build_form, .respond = respond_form, .draw = draw_form};

void lobby_open(struct app *app, bool hosting)
{
    struct screen *screen = screen_open(app, &form_screen);
    screen->option = hosting;
    dialog_add_field(&screen->dialog, &path_parameter, FIELD_PATH, 0);
}

bool lobby_launch(struct app *app, const struct arguments *arguments, struct error *error)
{
    const char *hosted = arguments_get(arguments, "host");
    const char *joined = arguments_get(arguments, "join");
    if (hosted != NULL) {
        return set_out(app, ERRAND_HOST, hosted, error);
    }
    return joined == NULL || set_out(app, ERRAND_JOIN_OR_EXIT, joined, error);
}
