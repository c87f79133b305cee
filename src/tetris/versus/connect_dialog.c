#include "tetris/versus/connect_dialog.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "sys/unix_socket.h"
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

enum purpose {
    PURPOSE_HOST,
    PURPOSE_JOIN,
    PURPOSE_JOIN_OR_EXIT, /* from the command line, where a failure ends the program */
};

struct socket_form {
    struct match *match;
    bool hosting;
};

struct connection {
    struct match *match;
    enum purpose purpose;
    struct net_opponent *net; /* owned until the match takes it over; then NULL */
    char path[PATH_LIMIT];
};

static const struct parameter path_parameter = {"socket", N_("Socket"), PARAMETER_TEXT,
                                                .maximum = PATH_LIMIT};

static const char *title_of(bool hosting)
{
    return hosting ? _("Host a match") : _("Join a match");
}

static void add_path(const struct session *session, struct page *page, const char *path)
{
    char *usual = socket_default_path(session->game->spec->program);
    char shown[PATH_LIMIT];
    utf8_clean(shown, sizeof shown, *path != '\0' ? path : usual);
    page_add(page, LINE_HEADING, "%s", shown);
    free(usual);
}

static void build_waiting(const struct session *session, struct screen *screen)
{
    const struct connection *connection = screen->state;
    struct dialog *dialog = &screen->dialog;
    const bool hosting = connection->purpose == PURPOSE_HOST;
    dialog_set_title(dialog, title_of(hosting));
    page_add(&dialog->page, LINE_TEXT, "%s",
             hosting ? _("Waiting for the other player to join at") : _("Waiting for the host at"));
    add_path(session, &dialog->page, connection->path);
    dialog_add_button(dialog, N_("Cancel"), BUTTON_CLOSE);
}

/* A host goes on waiting. A guest goes back to the form, if there is one. */
static void report_failure(struct session *session, struct screen *screen,
                           const struct error *error)
{
    const struct connection *connection = screen->state;
    if (connection->purpose != PURPOSE_HOST) {
        screen_close(screen);
    }
    if (connection->purpose == PURPOSE_JOIN_OR_EXIT) {
        session_fail(session, error);
    } else {
        dialog_set_message(&screens_top(&session->screens)->dialog, error->message);
        screens_outdate(&session->screens);
    }
}

static millis tick_waiting(struct session *session, struct screen *screen)
{
    struct connection *connection = screen->state;
    millis next = NEVER;
    struct error error;
    const enum net_news news =
        net_opponent_wait(connection->net, connection->match, session, &next, &error);
    if (news == NET_BEGUN) {
        connection->net = NULL;
        screens_close_all(&session->screens);
    } else if (news == NET_FAILED) {
        report_failure(session, screen, &error);
    }
    return news == NET_WAITING ? next : session->now;
}

static void release_waiting(struct screen *screen)
{
    const struct connection *connection = screen->state;
    if (connection->net != NULL) {
        net_opponent_close(connection->net);
    }
}

static bool open_socket(struct match *match, struct session *session, enum purpose purpose,
                        const char *path, struct error *error)
{
    static const struct screen_type waiting = {
        .build = build_waiting, .tick = tick_waiting, .release = release_waiting};
    struct net_opponent *net = purpose == PURPOSE_HOST ? net_opponent_host(session, path, error)
                                                       : net_opponent_join(session, path, error);
    if (net == NULL) {
        return false;
    }
    struct connection *connection = NEW_WITH(struct connection, match, purpose, .net = net);
    utf8_clean(connection->path, sizeof connection->path, path);
    session_open_screen(session, &waiting, connection);
    return true;
}

static void build_form(const struct session *session, struct screen *screen)
{
    const struct socket_form *form = screen->state;
    struct dialog *dialog = &screen->dialog;
    dialog_set_title(dialog, title_of(form->hosting));
    page_add(&dialog->page, LINE_TEXT, "%s",
             _("Both players name the same socket. Leave it empty to use your own:"));
    add_path(session, &dialog->page, "");
    page_add(&dialog->page, LINE_NOTE, "%s",
             _("For two accounts or two machines, see man ctetris."));
    if (session->terms.is_shared && stage_is_under_way(session_stage(session))) {
        page_add_gap(&dialog->page);
        page_add(&dialog->page, LINE_HEADING, "%s",
                 _("OK ends the present match for both players."));
    }
    dialog_add_button(dialog, N_("OK"), BUTTON_OK);
    dialog_add_button(dialog, N_("Cancel"), BUTTON_CLOSE);
}

static void open_named_socket(struct session *session, struct screen *screen)
{
    const struct socket_form *form = screen->state;
    const char *path = buffer_text(&dialog_field(&screen->dialog, FIELD_PATH)->text);
    struct error error = {""};
    open_socket(form->match, session, form->hosting ? PURPOSE_HOST : PURPOSE_JOIN, path, &error);
    dialog_set_message(&screen->dialog, error.message);
}

static void respond_form(struct session *session, struct screen *screen, struct response response)
{
    if (response.kind != RESPONSE_BUTTON) {
        return;
    }
    if (session->terms.is_shared) {
        /* The present match may hold the very socket. */
        session_post(session, (struct request){REQUEST_NEW_GAME, .confirmed = true});
    }
    screen_defer(screen, open_named_socket);
}

/* It keeps its text for another try, but makes way for the wait. */
static void draw_form(const struct scene *scene, const struct screen *screen, struct canvas *canvas)
{
    if (!scene->covered) {
        const struct rect outer = canvas_clip(canvas, scene->area);
        dialog_draw(&screen->dialog, canvas, scene->area, true, scene->look);
        canvas->clip = outer;
    }
}

void connect_dialog_open(struct match *match, struct session *session, bool hosting)
{
    static const struct screen_type form = {
        .build = build_form, .respond = respond_form, .draw = draw_form};
    struct screen *screen =
        session_open_screen(session, &form, NEW_WITH(struct socket_form, match, hosting));
    dialog_add_field(&screen->dialog, &path_parameter, FIELD_PATH, 0);
}

void connect_dialog_launch(struct match *match, struct session *session, bool hosting,
                           const char *path)
{
    struct error error;
    if (!open_socket(match, session, hosting ? PURPOSE_HOST : PURPOSE_JOIN_OR_EXIT, path, &error)) {
        session_fail(session, &error);
    }
}
