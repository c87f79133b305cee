#include "screens/key_editor.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "screens/menu_bar.h"
#include "session/settings.h"

enum {
    BUTTON_ADD,
    BUTTON_CLEAR,
    BUTTON_DEFAULTS,
    BUTTON_PRESETS,
    BUTTON_TAKE
};

enum {
    FIELD_GROUP
};

/* Each fits a page. */
enum key_group {
    GROUP_PLAYING,
    GROUP_COMMANDS,
    GROUP_GENERAL,
    GROUP_DIALOGS
};

static const struct choice groups[] = {{"playing", N_("Playing")},
                                       {"commands", N_("Commands")},
                                       {"general", N_("General")},
                                       {"dialogs", N_("Other dialogs")},
                                       {0}};

/* The state of the prompt for a key, and of the question about a key that is in use. */
struct rebinding {
    int action;
    bool replaces; /* the action's other keys go */
    struct key key;
};

static const char *label_of(const struct session *session, int action)
{
    return _(spec_action(session->config->spec, action)->label);
}

static void bind(struct session *session, const struct rebinding *rebinding)
{
    struct keymap *keymap = &session->config->keymap;
    if (rebinding->replaces) {
        keymap->of[rebinding->action].count = 0;
    }
    if (!keymap_bind(keymap, rebinding->action, rebinding->key)) {
        session_notify(session, _("An action can have at most %d keys."), KEYS_PER_ACTION);
    }
    settings_changed(session);
}

static void build_clash(const struct session *session, struct screen *screen)
{
    const struct rebinding *rebinding = screen->state;
    const struct key key = rebinding->key;
    dialog_set_title(&screen->dialog, _("Key in use"));
    page_add(&screen->dialog.page, LINE_TEXT,
             _("%s is already the key for \"%s\".\nUse it for \"%s\" instead?"),
             key_label(key, session->look.ascii).text,
             label_of(session, keymap_owner(&session->config->keymap, key)),
             label_of(session, rebinding->action));
    dialog_add_button(&screen->dialog, N_("Yes"), BUTTON_TAKE);
    dialog_add_button(&screen->dialog, N_("No"), BUTTON_CLOSE);
}

static void respond_clash(struct session *session, struct screen *screen, struct response response)
{
    (void)response;
    bind(session, screen->state);
    screen_close(screen);
}

static const struct screen_type clash_screen = {.build = build_clash, .respond = respond_clash};

static void build_prompt(const struct session *session, struct screen *screen)
{
    const struct rebinding *rebinding = screen->state;
    dialog_set_title(&screen->dialog, label_of(session, rebinding->action));
    page_add(&screen->dialog.page, LINE_TEXT, "%s", _("Press the new key, or Esc to cancel."));
    dialog_add_button(&screen->dialog, N_("Cancel"), BUTTON_CLOSE);
}

static bool capture(struct session *session, struct screen *screen, const struct event *event)
{
    const struct key key = event->key.key;
    if (event->kind != EVENT_KEY || key.code == CODE_ESCAPE) {
        return false;
    }
    /* A modifier may be the start of a combination, so it is the key only once it comes up. */
    if (event->key.stroke != (key_is_modifier(key) ? STROKE_RELEASE : STROKE_PRESS)) {
        return true;
    }
    if (key_is_reserved(key) || menu_bar_wanted(session->game->menus, event) != NO_MENU) {
        dialog_set_message(&screen->dialog, _("That key cannot be changed."));
        return true;
    }
    screen_close(screen);
    struct rebinding *rebinding = screen->state;
    rebinding->key = key;
    const int owner = keymap_owner(&session->config->keymap, key);
    if (owner == NO_ACTION || owner == rebinding->action) {
        bind(session, rebinding);
    } else {
        session_open_screen(
            session, &clash_screen,
            NEW_WITH(struct rebinding, rebinding->action, rebinding->replaces, key));
    }
    return true;
}

static const struct screen_type prompt_screen = {.build = build_prompt, .intercept = capture};

static void explain_stand_in(const struct session *session, struct page *page, int action)
{
    char *keys = binding_labels(&session->config->live_keys.of[action], session->look.ascii);
    page_add(page, LINE_NOTE,
             _("This terminal cannot report Shift or Ctrl alone, so \"%s\" is on: %s"),
             label_of(session, action), *keys != '\0' ? keys : _("(none)"));
    free(keys);
}

static enum key_group group_of(const struct game *game, int action)
{
    if (action < ACTION_GAME) {
        const bool is_rare = action == ACTION_MUSIC_START || action == ACTION_MUSIC_STOP ||
                             action == ACTION_ABOUT || action == ACTION_JOIN ||
                             action == ACTION_WATCH_ROOM;
        return is_rare ? GROUP_DIALOGS : GROUP_GENERAL;
    }
    if (action < game->room->play_actions) {
        return GROUP_PLAYING;
    }
    return spec_action(game->spec, action)->opens_dialog ? GROUP_DIALOGS : GROUP_COMMANDS;
}

static void build(const struct session *session, struct screen *screen)
{
    struct dialog *dialog = &screen->dialog;
    const int count = spec_action_count(session->config->spec);
    const enum key_group group = (enum key_group)dialog_field(dialog, FIELD_GROUP)->value;
    dialog_set_title(dialog, _("Options"));
    page_add(&dialog->page, LINE_NOTE, "%s", _("Choose an action to give it a new key."));
    for (int action = 0; !session->key_releases && action < count; action++) {
        if (group_of(session->game, action) == group &&
            binding_is_modifiers(&session->config->keymap.of[action])) {
            explain_stand_in(session, &dialog->page, action);
        }
    }
    for (int action = 0; action < count; action++) {
        if (!session_has_action(session, action) || group_of(session->game, action) != group) {
            continue;
        }
        char *keys = binding_labels(&session->config->keymap.of[action], session->look.ascii);
        page_add(&dialog->page, LINE_ROW, PAGE_CUT "%s\t" PAGE_CUT "%s", label_of(session, action),
                 *keys != '\0' ? keys : _("(none)"));
        page_offer(&dialog->page, action);
        free(keys);
    }
    dialog_add_button(dialog, N_("Add key"), BUTTON_ADD);
    dialog_add_button(dialog, N_("Clear"), BUTTON_CLEAR);
    dialog_add_button(dialog, N_("Defaults"), BUTTON_DEFAULTS);
    if (session->game->menus->key_presets != 0) {
        dialog_add_button(dialog, N_("Presets"), BUTTON_PRESETS);
    }
    dialog_add_button(dialog, N_("Close"), BUTTON_CLOSE);
}

static void build_question(const struct session *session, struct screen *screen)
{
    (void)session;
    dialog_set_title(&screen->dialog, _("Defaults"));
    page_add(&screen->dialog.page, LINE_TEXT, "%s", _("Give every action its default keys?"));
    dialog_add_button(&screen->dialog, N_("Cancel"), BUTTON_CLOSE);
    dialog_add_button(&screen->dialog, N_("Yes"), BUTTON_DEFAULTS);
}

static void restore_defaults(struct session *session, struct screen *screen,
                             struct response response)
{
    (void)response;
    session->config->keymap = session->config->default_keys;
    settings_changed(session);
    screen_close(screen);
}

static const struct screen_type question_screen = {.build = build_question,
                                                   .respond = restore_defaults};

static void respond(struct session *session, struct screen *screen, struct response response)
{
    const int action = dialog_selected_row(&screen->dialog);
    if (response.kind == RESPONSE_FIELD) {
        screen->dialog.selected = 0;
    } else if (response.kind == RESPONSE_BUTTON && response.id == BUTTON_PRESETS) {
        session_post_action(session, session->game->menus->key_presets);
    } else if (response.kind == RESPONSE_ROW || response.id == BUTTON_ADD) {
        session_open_screen(
            session, &prompt_screen,
            NEW_WITH(struct rebinding, action, .replaces = response.kind == RESPONSE_ROW));
    } else if (response.id == BUTTON_CLEAR) {
        session->config->keymap.of[action].count = 0;
        settings_changed(session);
    } else {
        session_open_screen(session, &question_screen, NULL);
    }
}

static const struct screen_type key_editor_screen = {.build = build, .respond = respond};

void key_editor_open(struct session *session)
{
    static const struct parameter group = {"group", N_("Keys for"), PARAMETER_CHOICE,
                                           .choices = groups};
    struct dialog *dialog = &session_open_screen(session, &key_editor_screen, NULL)->dialog;
    dialog_add_field(dialog, &group, FIELD_GROUP, GROUP_PLAYING);
    dialog->focus = dialog->field_count; /* on the list */
}
