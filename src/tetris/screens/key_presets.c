#include "tetris/screens/key_presets.h"

#include "base/language.h"
#include "base/memory.h"
#include "session/session.h"
#include "session/settings.h"
#include "tetris/spec.h"
#include "ui/page_table.h"

enum {
    CHANGE_LIMIT = 9,
    PRESET_KEY_LIMIT = 2
};

/* Each is the shipped keys, with these in place of those of their actions. */
static const struct key_preset {
    const char *title;
    const char *summary;
    struct {
        int action;
        const char *keys[PRESET_KEY_LIMIT];
    } changes[CHANGE_LIMIT];
} presets[] = {
    {N_("Standard"), N_("the keys that ctetris comes with"), {{0}}},
    {"TETR.IO",
     N_("adds Ctrl to rotate back"),
     {{TETRIS_ACTION_COUNTERCLOCKWISE, {"z", "LeftCtrl"}}}},
    {"Jstris",
     N_("only Up rotates and c holds; F4 retries"),
     {{TETRIS_ACTION_CLOCKWISE, {"Up"}},
      {TETRIS_ACTION_HOLD, {"c"}},
      {TETRIS_ACTION_RETRY, {"F4", "r"}},
      {ACTION_RECORDS, {"F3"}}}},
    {"vi",
     N_("h l move, j drops, k rotates; H L J go all the way"),
     {{TETRIS_ACTION_LEFT, {"h", "Left"}},
      {TETRIS_ACTION_RIGHT, {"l", "Right"}},
      {TETRIS_ACTION_SOFT_DROP, {"j", "Down"}},
      {TETRIS_ACTION_CLOCKWISE, {"k", "Up"}},
      {TETRIS_ACTION_LEFT_WALL, {"H", ","}},
      {TETRIS_ACTION_RIGHT_WALL, {"L", "."}},
      {TETRIS_ACTION_FLOOR, {"J", "v"}},
      {TETRIS_ACTION_HINT, {"s"}},
      {TETRIS_ACTION_PERFECT_CLEAR, {"K"}}}},
};

static void build(const struct session *session, struct screen *screen)
{
    (void)session;
    struct dialog *dialog = &screen->dialog;
    dialog_set_title(dialog, _("Key presets"));
    for (size_t i = 0; i < COUNT_OF(presets); i++) {
        page_add(&dialog->page, LINE_TERM, "%s\t" PAGE_CUT "%s", _(presets[i].title),
                 _(presets[i].summary));
        page_offer(&dialog->page, (int)i);
    }
    page_add_gap(&dialog->page);
    page_add(&dialog->page, LINE_NOTE, "%s", _("Choosing one replaces all your keys."));
    dialog_add_button(dialog, N_("Cancel"), BUTTON_CLOSE);
}

static void respond(struct session *session, struct screen *screen, struct response response)
{
    const struct key_preset *preset = &presets[response.id];
    struct keymap *keymap = &session->config->keymap;
    *keymap = session->config->default_keys;
    for (int i = 0; i < CHANGE_LIMIT && preset->changes[i].keys[0] != NULL; i++) {
        keymap->of[preset->changes[i].action].count = 0;
        for (int k = 0; k < PRESET_KEY_LIMIT; k++) {
            struct key key;
            if (preset->changes[i].keys[k] != NULL && key_parse(preset->changes[i].keys[k], &key)) {
                keymap_bind(keymap, preset->changes[i].action, key);
            }
        }
    }
    settings_changed(session);
    session_notify(session, _("Keys: %s"), _(preset->title));
    screen_close(screen);
}

void key_presets_open(struct session *session)
{
    static const struct screen_type type = {.build = build, .respond = respond};
    session_open_screen(session, &type, NULL);
}
