#include "screens/room/join_dialog.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "screens/room/room_play.h"
#include "session/room_host.h"
#include "session/session.h"
#include "session/settings.h"
#include "sys/unix_socket.h"
#include "sys/user.h"

enum {
    FIELD_PATH,
    FIELD_NAME
};
enum {
    BUTTON_OK
};
enum {
    PATH_LIMIT = 200
};

static const char *own_name(const struct session *session)
{
    const char *name = config_text(session->config, SETTING_NAME);
    return *name != '\0' ? name : user_name();
}

/* The present level or mode if that makes a round, or else the usual one. */
static bool host(struct session *session, const char *path, int *socket, struct error *error)
{
    const struct game *game = session->game;
    const struct room_rules *room_rules = game->room->room_rules;
    struct header setup =
        room_rules->check(&session->setup, error)
            ? header_copy(&session->setup)
            : preset_header(config_preset(session->config, game->room->usual_preset), game->spec);
    entropy_source *entropy = header_get(&setup, HEADER_SEED) == NULL ? session->entropy : NULL;
    session_complete_header(session, &setup);
    const bool started = room_rules->check(&setup, error) &&
                         room_host_start(room_rules, &setup, entropy, path, socket, error);
    header_free(&setup);
    return started;
}

struct room_link *room_enter(struct session *session, int action, const char *path,
                             struct error *error)
{
    const char *program = session->game->spec->program;
    const bool usual = path != NULL && *path == '\0';
    char *usual_path = socket_default_path(program);
    struct room_link *link = NULL;
    int socket = NO_SOCKET;
    path = usual ? usual_path : path;
    if ((!usual || socket_prepare_default(program, error)) &&
        (action == ACTION_HOST ? host(session, path, &socket, error)
                               : socket_connect(path, &socket, error))) {
        const struct room_client client =
            room_client_open(session->game->room->room_rules, own_name(session),
                             action != ACTION_WATCH_ROOM, session->now);
        link = room_link_open(client, socket, path != NULL ? path : "");
        room_play_start(session, link);
    }
    free(usual_path);
    return link;
}

void room_enter_with_bot(struct session *session)
{
    struct error error;
    struct room_link *link = room_enter(session, ACTION_HOST, NULL, &error);
    if (link != NULL) {
        room_client_add_bot(&link->client, USUAL_STRENGTH);
    } else {
        session_notify(session, "%s", error.message);
    }
}

struct join_dialog {
    int action;
};

static void build(const struct session *session, struct screen *screen)
{
    const struct join_dialog *join_dialog = screen->state;
    const struct spec *spec = session->game->spec;
    struct dialog *dialog = &screen->dialog;
    char *usual = socket_default_path(spec->program);
    char shown[PATH_LIMIT];
    utf8_clean(shown, sizeof shown, usual);
    free(usual);
    dialog_set_title(dialog, _(spec_action(spec, join_dialog->action)->label));
    page_add(&dialog->page, LINE_TEXT, "%s",
             _("Everyone names the same socket. Leave it empty to use your own:"));
    page_add(&dialog->page, LINE_HEADING, "%s", shown);
    page_add(&dialog->page, LINE_NOTE, _("For two accounts or two machines, see man %s."),
             spec->program);
    dialog_add_button(dialog, N_("OK"), BUTTON_OK);
    dialog_add_button(dialog, N_("Cancel"), BUTTON_CLOSE);
}

static void enter(struct session *session, struct screen *screen)
{
    const struct join_dialog *join_dialog = screen->state;
    const char *name = buffer_text(&dialog_field(&screen->dialog, FIELD_NAME)->text);
    const char *path = buffer_text(&dialog_field(&screen->dialog, FIELD_PATH)->text);
    struct error error;
    if (strcmp(name, own_name(session)) != 0) {
        settings_set_text(session, SETTING_NAME, name);
    }
    if (room_enter(session, join_dialog->action, path, &error) == NULL) {
        dialog_set_message(&screen->dialog, error.message);
    }
}

static void respond(struct session *session, struct screen *screen, struct response response)
{
    (void)session;
    if (response.kind == RESPONSE_BUTTON) {
        screen_defer(screen, enter);
    }
}

void join_dialog_open(struct session *session, int action)
{
    static const struct screen_type type = {.build = build, .respond = respond};
    static const struct parameter path = {"socket", N_("Socket"), PARAMETER_TEXT,
                                          .maximum = PATH_LIMIT};
    struct dialog *dialog =
        &session_open_screen(session, &type, NEW_WITH(struct join_dialog, action))->dialog;
    dialog_add_field(dialog, &path, FIELD_PATH, 0);
    field_set_text(
        dialog_add_field(dialog, spec_setting(session->game->spec, SETTING_NAME), FIELD_NAME, 0),
        own_name(session));
}
