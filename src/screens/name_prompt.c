#include "screens/name_prompt.h"

#include <string.h>

#include "base/language.h"
#include "screens/dispatch.h"
#include "session/game.h"
#include "session/record_lists.h"
#include "session/settings.h"

enum {
    FIELD_NAME
};
enum {
    BUTTON_OK
};

static void build(const struct session *session, struct screen *screen)
{
    struct dialog *dialog = &screen->dialog;
    const struct outcome *best = &session->last_placed;
    const enum ranking ranking = best->key.ranking;
    dialog_set_title(dialog, best->won ? _("You won") : _("Game over"));
    if (session->game->write_result != NULL && session_stage(session) == STAGE_OVER) {
        const struct scene scene = session_scene(session);
        session->game->write_result(&scene, &dialog->page);
        page_add_gap(&dialog->page);
        dialog->body_first = true;
    }
    page_add(&dialog->page, LINE_HEADING,
             ranking == RANKING_TIME ? _("A new best time: %s seconds") : _("A new best score: %s"),
             records_result(ranking, best->record.result).text);
    if (session->ticket != NULL) {
        dialog_add_button(dialog, N_("OK"), BUTTON_CLOSE);
        return;
    }
    page_add(&dialog->page, LINE_TEXT, "%s", _("Type your name for the hall of fame."));
    dialog_add_button(dialog, N_("OK"), BUTTON_OK);
    dialog_add_button(dialog, N_("Skip"), BUTTON_CLOSE);
}

static bool intercept(struct session *session, struct screen *screen, const struct event *event)
{
    /* A stray Space would take the place of the name that is filled in. */
    const bool stray = event->kind == EVENT_KEY && event->key.key.code == CODE_SPACE &&
                       screen->dialog.focus < screen->dialog.field_count &&
                       dialog_field(&screen->dialog, FIELD_NAME)->fresh;
    return screen_drops_late_input(screen, event, session->now) || stray;
}

static void read_name(struct dialog *dialog, char name[PLAYER_NAME_SIZE])
{
    const char *text = buffer_text(&dialog_field(dialog, FIELD_NAME)->text);
    utf8_clean(name, PLAYER_NAME_SIZE, text + strspn(text, " "));
    for (size_t end = strlen(name); end > 0 && name[end - 1] == ' '; end--) {
        name[end - 1] = '\0';
    }
}

static void respond(struct session *session, struct screen *screen, struct response response)
{
    if (response.kind != RESPONSE_BUTTON) {
        return;
    }
    struct request rename = {.kind = REQUEST_RENAME};
    read_name(&screen->dialog, rename.text);
    if (strcmp(rename.text, session->last_placed.record.name) != 0) {
        session_post(session, rename);
        settings_set_text(session, SETTING_NAME, rename.text);
    }
    screen_close(screen);
    dispatch_action(session, ACTION_RECORDS);
    screens_top(&session->screens)->follows_game = session->game->write_result != NULL;
}

static const struct screen_type name_prompt = {
    .build = build,
    .respond = respond,
    .intercept = intercept,
};

void name_prompt_open(struct session *session, const char *note)
{
    struct dialog *dialog = &session_open_screen(session, &name_prompt, NULL)->dialog;
    const struct parameter *name = spec_setting(session->game->spec, SETTING_NAME);
    if (session->ticket == NULL) { /* a visitor has one name for good */
        field_set_text(dialog_add_field(dialog, name, FIELD_NAME, 0),
                       session->last_placed.record.name);
    }
    dialog_set_message(dialog, note);
}
