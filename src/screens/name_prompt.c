#include "screens/name_prompt.h"

#include <string.h>

#include "base/language.h"
#include "screens/hall_of_fame.h"
#include "session/late_input.h"
#include "session/scores.h"
#include "session/settings.h"
#include "store/record_file.h"

enum {
    FIELD_NAME
};
enum {
    BUTTON_OK
};

static void build(struct app *app, struct screen *screen)
{
    struct dialog *dialog = &screen->dialog;
    const struct outcome *best = &app->last_placed;
    const enum ranking ranking = best->key.ranking;
    dialog_set_title(dialog, best->won ? _("You won") : _("Game over"));
    page_add(&dialog->page, LINE_HEADING,
             ranking == RANKING_TIME ? _("A new best time: %s seconds") : _("A new best score: %s"),
             scores_result(ranking, best->record.result).text);
    page_add(&dialog->page, LINE_TEXT, "%s", _("Type your name for the hall of fame."));
    dialog_add_button(dialog, N_("OK"), BUTTON_OK);
    dialog_add_button(dialog, N_("Skip"), BUTTON_CLOSE);
}

static bool intercept(struct app *app, struct screen *screen, const struct event *event)
{
    /* A stray Space would take the place of the name that is filled in. */
    const bool stray = event->kind == EVENT_KEY && event->key.key.code == CODE_SPACE &&
                       screen->dialog.focus == FIELD_NAME &&
                       dialog_field(&screen->dialog, FIELD_NAME)->fresh;
    return late_input_drop(app, screen, event) || stray;
}

static void read_name(struct dialog *dialog, char name[PLAYER_NAME_SIZE])
{
    const char *text = buffer_text(&dialog_field(dialog, FIELD_NAME)->text);
    utf8_clean(name, PLAYER_NAME_SIZE, text + strspn(text, " "));
    for (size_t end = strlen(name); end > 0 && name[end - 1] == ' '; end--) {
        name[end - 1] = '\0';
    }
}

static void respond(struct app *app, struct screen *screen, struct response response)
{
    if (response.kind != RESPONSE_BUTTON) {
        return;
    }
    struct outcome *best = &app->last_placed;
    char name[PLAYER_NAME_SIZE];
    read_name(&screen->dialog, name);
    if (strcmp(name, best->record.name) != 0) {
        struct error note;
        if (!record_file_rename(app->game->spec->program, best, name, &note)) {
            dialog_set_message(&screen->dialog, note.message);
            return;
        }
        app_notify(app, "%s", note.message);
        utf8_clean(best->record.name, sizeof best->record.name, name);
        settings_set_text(app, SETTING_NAME, name);
    }
    screen_close(screen);
    hall_of_fame_open(app);
}

static const struct screen_type name_prompt = {
    .build = build,
    .respond = respond,
    .intercept = intercept,
};

void name_prompt_open(struct app *app, const char *note)
{
    struct dialog *dialog = &screen_open(app, &name_prompt)->dialog;
    const struct parameter *name = spec_setting(app->game->spec, SETTING_NAME);
    field_set_text(dialog_add_field(dialog, name, FIELD_NAME, 0), app->last_placed.record.name);
    dialog_set_message(dialog, note);
}
