#include "screens/help.h"

#include <stdlib.h>

#include "base/language.h"
#include "screens/menus.h"

static void add_key(const struct session *session, struct page *page, int action)
{
    const struct game_menus *menus = session->game->menus;
    const struct scene scene = session_scene(session);
    char *keys = binding_labels(&session->config->live_keys.of[action], session->look.ascii);
    if (*keys != '\0' && session_allows(session, action) &&
        (menus->has_use == NULL || menus->has_use(&scene, action))) {
        page_add(page, LINE_TERM, PAGE_CUT "%s\t" PAGE_WRAP "%s", keys,
                 _(spec_action(session->config->spec, action)->label));
    }
    free(keys);
}

/* The game's own come first. */
static void add_all_keys(const struct session *session, struct page *page)
{
    const int count = spec_action_count(session->config->spec);
    for (int i = 0; i < count; i++) {
        add_key(session, page, (i + ACTION_GAME) % count);
    }
}

static void add_games(const struct session *session, struct page *page)
{
    page_add_gap(page);
    page_add(page, LINE_HEADING, "%s", _("Saved games"));
    page_add(page, LINE_TEXT, "%s",
             _("Quit whenever you like: the next start resumes the game. History, a page of the "
               "hall of fame, "
               "continues an unfinished game or replays an old one."));
    if (session->ticket != NULL) {
        page_add(page, LINE_TEXT, "%s",
                 _("Quitting takes you back to the arcade's lobby, which has the rooms and "
                   "everyone's best results. Others can watch you play."));
    }
}

static void add_rooms_and_settings(const struct session *session, struct page *page)
{
    const char *program = session->config->spec->program;
    page_add_gap(page);
    page_add(page, LINE_HEADING, "%s", _("Rooms"));
    page_add(page, LINE_TEXT, "%s",
             _("Up to six play together and twenty watch. Each chooses With friends in the menu: "
               "one hosts, and the others join. A round starts when all players are ready."));
    page_add_gap(page);
    page_add(page, LINE_HEADING, "%s", _("Settings"));
    page_add(page, LINE_TEXT,
             _("What you change in the menus is remembered. The file ~/.config/%s/%s.cfg can set "
               "more: %s, themes (the plain and the tinted background, and every other colour), "
               "glyphs, keys, sound_command and music_command. \"%s --print-config\" prints all "
               "the items, and \"man 5 %s.cfg\" explains them."),
             program, program, session->config->spec->preset_list, program, program);
}

enum help_page {
    HELP_BASICS,
    HELP_KEYS,
    HELP_MORE
};

static void build(const struct session *session, struct screen *screen)
{
    const struct game *game = session->game;
    struct page *page = &screen->dialog.page;
    dialog_set_title(&screen->dialog, _("Instructions"));
    if (screen->tabs == NULL) { /* a lobby has little to explain */
        page_add(page, LINE_TEXT, "%s", _(game->instructions));
        page_add_gap(page);
        add_all_keys(session, page);
    } else if (screen->dialog.tab == HELP_BASICS) {
        page_add(page, LINE_TEXT, "%s", _(game->menus->basics));
        page_add_gap(page);
        for (const int *action = game->menus->basic_actions; *action != NO_ACTION; action++) {
            add_key(session, page, *action);
        }
    } else if (screen->dialog.tab == HELP_KEYS) {
        add_all_keys(session, page);
    } else {
        page_add(page, LINE_TEXT, "%s", _(game->instructions));
        add_games(session, page);
        if (session->ticket == NULL) {
            add_rooms_and_settings(session, page);
        }
    }
    dialog_add_button(&screen->dialog, N_("Close"), BUTTON_CLOSE);
}

static void open_page(struct session *session)
{
    static const struct screen_type type = {.build = build};
    session_open_screen(session, &type, NULL);
}

void help_open(struct session *session)
{
    static const struct screen_tab tabs[] = {
        {N_("How to play"), open_page}, {N_("All keys"), open_page}, {N_("More"), open_page}, {0}};
    if (session->game->menus->basics == NULL) {
        open_page(session);
    } else {
        /* Its pages have nothing else for Left and Right to do. */
        session_open_tab(session, tabs, HELP_BASICS)->dialog.on_tabs = true;
    }
}
