#include "tetris/screens/drills.h"

#include "base/language.h"
#include "session/session.h"
#include "tetris/rules/mode.h"
#include "tetris/spec.h"

static void build(const struct session *session, struct screen *screen)
{
    const struct config *config = session->config;
    struct dialog *dialog = &screen->dialog;
    dialog_set_title(dialog, _("Drills"));
    for (size_t i = 0; i < config->preset_count; i++) {
        if (mode_is_drill(&config->presets[i].values)) {
            page_add(&dialog->page, LINE_TERM, "%s", preset_title(&config->presets[i]));
            page_offer(&dialog->page, (int)i);
            page_add(&dialog->page, LINE_NOTE, "%s", preset_description(&config->presets[i]));
        }
    }
    dialog_add_button(dialog, N_("Close"), BUTTON_CLOSE);
}

static void respond(struct session *session, struct screen *screen, struct response response)
{
    screen_close(screen);
    session_post_preset(session, response.id);
    session_post_action(session, TETRIS_ACTION_START);
}

void drills_open(struct session *session)
{
    static const struct screen_type type = {.build = build, .respond = respond};
    session_open_screen(session, &type, NULL);
}
