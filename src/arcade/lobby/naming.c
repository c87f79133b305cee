#include "arcade/lobby/naming.h"

#include "arcade/lobby/spec.h"
#include "arcade/store/limits.h"
#include "arcade/store/registry.h"
#include "arcade/store/usage.h"
#include "base/language.h"
#include "base/memory.h"
#include "screens/message.h"
#include "session/session.h"

enum {
    FIELD_TEXT
};
enum {
    BUTTON_OK,
    BUTTON_OTHER_WAY,
    BUTTON_LANGUAGE
};
enum {
    CODE_GROUP = 4
};

struct naming {
    struct arcade_lobby *lobby;
    bool by_code;
    struct token code; /* that a player has been given */
};

static void build_question(const struct session *session, struct screen *screen)
{
    const struct naming *naming = screen->state;
    struct dialog *dialog = &screen->dialog;
    dialog->body_first = true;
    dialog_set_title(dialog, _("Welcome to the arcade"));
    page_add(
        &dialog->page, LINE_TEXT, "%s",
        naming->by_code
            ? _("Connect with the key that has your name, and press n in the lobby for a code.")
            : _("Choose a name. Your SSH key will keep it for you, with your settings, records and "
                "games."));
    dialog_add_button(dialog, N_("OK"), BUTTON_OK);
    dialog_add_button(dialog, naming->by_code ? N_("I am new here") : N_("I have a name"),
                      BUTTON_OTHER_WAY);
    dialog_add_button(dialog, N_("Play as a guest"), BUTTON_CLOSE);
    if (!session->display.ascii) {
        dialog_add_button(dialog, OTHER_LANGUAGE, BUTTON_LANGUAGE);
    }
}

static void put_field(struct screen *screen)
{
    static const struct parameter name = {"name", N_("Name"), PARAMETER_TEXT,
                                          .maximum = PLAYER_NAME_SIZE - 1};
    static const struct parameter code = {"code", N_("Code"), PARAMETER_TEXT,
                                          .maximum = TOKEN_LIMIT};
    const struct naming *naming = screen->state;
    dialog_remove_fields(&screen->dialog);
    dialog_add_field(&screen->dialog, naming->by_code ? &code : &name, FIELD_TEXT, 0);
    dialog_set_message(&screen->dialog, "");
    screen->dialog.focus = 0;
}

static bool claim(const struct arcade_lobby *lobby, const char *name, struct error *error)
{
    const struct values *limits = &lobby->arcade->limits;
    if (usage_is_at_limit(limits)) {
        return error_set(error, "%s",
                         _("Sorry, the arcade has no storage for new names. You are welcome to "
                           "play as a guest."));
    }
    const struct status *status = &lobby->visitor->presence.status;
    return registry_claim(name, &status->key, status->address, limits->of[LIMIT_NAMES_PER_HOUR],
                          error);
}

static void submit(struct session *session, struct screen *screen)
{
    const struct naming *naming = screen->state;
    struct arcade_lobby *lobby = naming->lobby;
    const char *text = buffer_text(&dialog_field(&screen->dialog, FIELD_TEXT)->text);
    struct error error;
    lobby->named = naming->by_code
                       ? registry_redeem(text, &lobby->visitor->presence.status.key, &error)
                       : claim(lobby, text, &error);
    if (lobby->named) {
        lobby_go_to(lobby, session, (struct destination){0});
    } else {
        dialog_set_message(&screen->dialog, error.message);
    }
}

static void answer(struct session *session, struct screen *screen, struct response response)
{
    struct naming *naming = screen->state;
    if (response.kind == RESPONSE_BUTTON && response.id == BUTTON_OK) {
        screen_defer(screen, submit);
    } else if (response.kind == RESPONSE_BUTTON && response.id == BUTTON_LANGUAGE) {
        lobby_switch_language(session);
        dialog_set_message(&screen->dialog, "");
        screen->dialog.focus = 0;
    } else if (response.kind == RESPONSE_BUTTON) {
        naming->by_code = !naming->by_code;
        put_field(screen);
    }
}

static void build_code(const struct session *session, struct screen *screen)
{
    (void)session;
    const struct naming *naming = screen->state;
    struct dialog *dialog = &screen->dialog;
    const struct player *player = &naming->lobby->visitor->player;
    struct buffer code = {0};
    for (const char *rest = naming->code.text; *rest != '\0'; rest += CODE_GROUP) {
        buffer_printf(&code, "%s%.*s", code.length > 0 ? "-" : "", CODE_GROUP, rest);
    }
    dialog_set_title(dialog, _("Your name and keys"));
    page_add(&dialog->page, LINE_TEXT, _("You are %s. Keys that have this name: %d."), player->name,
             player->key_count);
    page_add_gap(&dialog->page);
    if (code.length > 0) {
        page_add(&dialog->page, LINE_TEXT,
                 _("To add a key, connect with it, choose \"I have a name\", and type this code. "
                   "It works once, within %d minutes."),
                 CODE_MINUTES);
        page_add_gap(&dialog->page);
        page_add(&dialog->page, LINE_HEADING, "%s", buffer_text(&code));
    }
    dialog_add_button(dialog, N_("Close"), BUTTON_CLOSE);
    buffer_free(&code);
}

static void make_code(struct session *session, struct screen *screen)
{
    (void)session;
    struct naming *naming = screen->state;
    struct visitor *visitor = naming->lobby->visitor;
    struct error error;
    if (!visitor_look_up(visitor, &error) ||
        !registry_make_code(&visitor->player, &naming->code, &error)) {
        naming->code = (struct token){""};
        dialog_set_message(&screen->dialog, error.message);
    }
}

void naming_open(struct arcade_lobby *lobby, struct session *session)
{
    static const struct screen_type question = {.build = build_question, .respond = answer};
    static const struct screen_type code = {.build = build_code};
    if (!visitor_has_key(lobby->visitor)) {
        message_open(
            session, N_("Your name"),
            _("Here a name belongs to an SSH key, and you came without one. To make a key, run "
              "this once on your own machine, and then connect again:\n\nssh-keygen -t ed25519"));
    } else if (visitor_is_guest(lobby->visitor)) {
        put_field(session_open_screen(session, &question, NEW_WITH(struct naming, .lobby = lobby)));
    } else {
        screen_defer(session_open_screen(session, &code, NEW_WITH(struct naming, .lobby = lobby)),
                     make_code);
    }
}
