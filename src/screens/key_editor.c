#include "screens/key_editor.h"

#include <stdlib.h>

#include "base/language.h"
#include "screens/menu_bar.h"
#include "session/settings.h"

enum {
    BUTTON_ADD,
    BUTTON_CLEAR,
    BUTTON_DEFAULTS,
    BUTTON_TAKE
};

static const char *label_of(const struct app *app, int action)
{
    return _(spec_action(app->config->spec, action)->label);
}

/* The two prompts have the action as their subject. A clash holds the key's name as its text. */

static void bind(struct app *app, int action, struct key key, bool replace)
{
    struct binding *binding = &app->config->keymap.of[action];
    if (replace) {
        binding->count = 0;
    }
    if (!keymap_bind(&app->config->keymap, action, key)) {
        app_notify(app, _("An action can have at most %d keys."), KEYS_PER_ACTION);
    }
    settings_changed(app);
}

static struct key clashing_key(const struct screen *screen)
{
    struct key key;
    key_parse(buffer_text(&screen->text), &key);
    return key;
}

static void build_clash(struct app *app, struct screen *screen)
{
    const struct key key = clashing_key(screen);
    dialog_set_title(&screen->dialog, _("Key in use"));
    page_add(&screen->dialog.page, LINE_TEXT,
             _("%s is already the key for \"%s\".\nUse it for \"%s\" instead?"),
             key_label(key, app->look.ascii).text,
             label_of(app, keymap_owner(&app->config->keymap, key)),
             label_of(app, screen->subject));
    dialog_add_button(&screen->dialog, N_("Yes"), BUTTON_TAKE);
    dialog_add_button(&screen->dialog, N_("No"), BUTTON_CLOSE);
}

static void respond_clash(struct app *app, struct screen *screen, struct response response)
{
    (void)response;
    bind(app, screen->subject, clashing_key(screen), screen->option);
    screen_close(screen);
}

static const struct screen_type clash_screen = {.build = build_clash, .respond = respond_clash};

static void build_prompt(struct app *app, struct screen *screen)
{
    dialog_set_title(&screen->dialog, label_of(app, screen->subject));
    page_add(&screen->dialog.page, LINE_TEXT, "%s", _("Press the new key, or Esc to cancel."));
    dialog_add_button(&screen->dialog, N_("Cancel"), BUTTON_CLOSE);
}

static bool capture(struct app *app, struct screen *screen, const struct event *event)
{
    const struct key key = event->key.key;
    if (event->kind != EVENT_KEY || key.code == CODE_ESCAPE) {
        return false;
    }
    /* A modifier may be the start of a combination, so it is the key only once it comes up. */
    if (event->key.stroke != (key.code >= CODE_LEFT_SHIFT ? STROKE_RELEASE : STROKE_PRESS)) {
        return true;
    }
    if (key_is_reserved(key) || menu_bar_wanted(app, event) != NO_MENU) {
        dialog_set_message(&screen->dialog, _("That key cannot be changed."));
        return true;
    }
    screen_close(screen);
    const int owner = keymap_owner(&app->config->keymap, key);
    if (owner == NO_ACTION || owner == screen->subject) {
        bind(app, screen->subject, key, screen->option);
        return true;
    }
    struct screen *clash = screen_open(app, &clash_screen);
    clash->subject = screen->subject;
    clash->option = screen->option;
    buffer_add(&clash->text, key_name(key).text);
    return true;
}

static const struct screen_type prompt_screen = {.build = build_prompt, .intercept = capture};

static void ask_for_key(struct app *app, int action, bool replace)
{
    struct screen *prompt = screen_open(app, &prompt_screen);
    prompt->subject = action;
    prompt->option = replace;
}

static void build(struct app *app, struct screen *screen)
{
    struct dialog *dialog = &screen->dialog;
    const int count = spec_action_count(app->config->spec);
    dialog_set_title(dialog, _("Keys"));
    page_add(&dialog->page, LINE_NOTE, "%s", _("Choose an action to give it a new key."));
    for (int i = 0; i < count; i++) {
        const int action = (i + ACTION_GAME) % count; /* the game's own come first */
        char *keys = binding_labels(&app->config->keymap.of[action], app->look.ascii);
        page_add(&dialog->page, LINE_ROW, PAGE_CUT "%s\t" PAGE_CUT "%s", label_of(app, action),
                 *keys != '\0' ? keys : _("(none)"));
        page_offer(&dialog->page, action);
        free(keys);
    }
    dialog_add_button(dialog, N_("Add key"), BUTTON_ADD);
    dialog_add_button(dialog, N_("Clear"), BUTTON_CLEAR);
    dialog_add_button(dialog, N_("Defaults"), BUTTON_DEFAULTS);
    dialog_add_button(dialog, N_("Close"), BUTTON_CLOSE);
}

static void build_question(struct app *app, struct screen *screen)
{
    (void)app;
    dialog_set_title(&screen->dialog, _("Defaults"));
    page_add(&screen->dialog.page, LINE_TEXT, "%s", _("Give every action its default keys?"));
    dialog_add_button(&screen->dialog, N_("Cancel"), BUTTON_CLOSE);
    dialog_add_button(&screen->dialog, N_("Yes"), BUTTON_DEFAULTS);
}

static void restore_defaults(struct app *app, struct screen *screen, struct response response)
{
    (void)response;
    struct config defaults;
    config_defaults(&defaults, app->config->spec);
    app->config->keymap = defaults.keymap;
    config_release(&defaults);
    settings_changed(app);
    screen_close(screen);
}

static const struct screen_type question_screen = {.build = build_question,
                                                   .respond = restore_defaults};

static void respond(struct app *app, struct screen *screen, struct response response)
{
    const int action = dialog_selected_row(&screen->dialog);
    if (response.kind == RESPONSE_ROW || response.id == BUTTON_ADD) {
        ask_for_key(app, action, response.kind == RESPONSE_ROW);
    } else if (response.id == BUTTON_CLEAR) {
        app->config->keymap.of[action].count = 0;
        settings_changed(app);
    } else {
        screen_open(app, &question_screen);
    }
}

static const struct screen_type key_editor_screen = {.build = build, .respond = respond};

void key_editor_open(struct app *app)
{
    screen_open(app, &key_editor_screen);
}
