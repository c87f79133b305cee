#include "screens/help.h"

#include <stdlib.h>

#include "base/language.h"

static void add_keys(const struct session *session, struct page *page, int first, int end)
{
    for (int action = first; action < end; action++) {
        char *keys = binding_labels(&session->config->live_keys.of[action], session->look.ascii);
        if (*keys != '\0' && session_allows(session, action)) {
            page_add(page, LINE_TERM, PAGE_CUT "%s\t" PAGE_WRAP "%s", keys,
                     _(spec_action(session->config->spec, action)->label));
        }
        free(keys);
    }
}

static void add_all_keys(const struct session *session, struct page *page)
{
    page_add(page, LINE_HEADING, "%s", _("Keys"));
    add_keys(session, page, ACTION_GAME, spec_action_count(session->config->spec));
    add_keys(session, page, 0, ACTION_GAME);
}

static void add_games(const struct session *session, struct page *page)
{
    page_add_gap(page);
    page_add(page, LINE_HEADING, "%s", _("Games"));
    page_add(page, LINE_TEXT, "%s",
             _("Quit whenever you like: the next start resumes the game. Games, in the Game menu, "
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
             _("Up to six play together and twenty watch. One hosts a room from the menu, and the "
               "others join it. A round starts when all players are ready."));
    page_add_gap(page);
    page_add(page, LINE_HEADING, "%s", _("Settings"));
    page_add(page, LINE_TEXT,
             _("What you change in the menus is remembered. The file ~/.config/%s/%s.cfg can set "
               "more: %s, themes (the plain and the tinted background, and every other colour), "
               "glyphs, keys, sound_command and music_command. \"%s --print-config\" prints all "
               "the items, and \"man 5 %s.cfg\" explains them."),
             program, program, session->config->spec->preset_list, program, program);
}

static void build(const struct session *session, struct screen *screen)
{
    struct page *page = &screen->dialog.page;

    dialog_set_title(&screen->dialog, _("Instructions"));
    if (session->game->replay != NULL) {
        add_all_keys(session, page);
        page_add_gap(page);
        page_add(page, LINE_HEADING, "%s", _("How to play"));
        page_add(page, LINE_TEXT, "%s", _(session->game->instructions));
        add_games(session, page);
    } else { /* a lobby has no games of its own, and its keys need the least explaining */
        page_add(page, LINE_TEXT, "%s", _(session->game->instructions));
        page_add_gap(page);
        add_all_keys(session, page);
    }
    if (session->ticket == NULL) {
        add_rooms_and_settings(session, page);
    }
    dialog_add_button(&screen->dialog, N_("Close"), BUTTON_CLOSE);
}

static const struct screen_type help_screen = {.build = build};

void help_open(struct session *session)
{
    session_open_screen(session, &help_screen, NULL);
}
