#include "session/settings.h"

#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "store/remembered.h"

void settings_set_number(struct session *session, int setting, int value)
{
    session->config->numbers.of[setting] = value;
    settings_changed(session);
    if (setting == SETTING_LANGUAGE && value == LANGUAGE_CHOICE_CHINESE && session->display.ascii) {
        session_notify(session, "%s",
                       session->ticket != NULL ? _("Chinese needs a terminal that shows UTF-8")
                                               : _("Chinese needs a UTF-8 locale, or --lang zh"));
    }
}

void settings_set_text(struct session *session, int setting, const char *text)
{
    string_replace(&session->config->texts[setting], text);
    settings_changed(session);
}

void settings_changed(struct session *session)
{
    settings_apply_language(session->config, &session->display);
    session_restyle(session);
    session_post_refresh(session, ORIGIN_SETTINGS);
}

void settings_apply_language(const struct config *config, const struct display *display)
{
    const int choice = config_number(config, SETTING_LANGUAGE);
    const bool chinese = choice == LANGUAGE_CHOICE_CHINESE ||
                         (choice == LANGUAGE_CHOICE_AUTO && display->language == LANGUAGE_CHINESE);
    language_use(chinese && !display->ascii ? LANGUAGE_CHINESE : LANGUAGE_ENGLISH);
}

/* The preset that `setup` plays, or NULL for a one-off game that only borrows the name "custom". */
static const struct preset *preset_played(const struct config *config, const struct header *setup)
{
    const char *name = header_get(setup, HEADER_PRESET);
    const struct preset *preset = name != NULL ? config_preset(config, name) : NULL;
    if (preset == NULL || strcmp(preset->name, PRESET_CUSTOM) != 0) {
        return preset;
    }
    struct values values = {{0}};
    struct error ignored;
    const bool same = header_get_values(setup, config->spec->preset, &values, &ignored) &&
                      memcmp(&values, &preset->values, sizeof values) == 0;
    return same ? preset : NULL;
}

void settings_start(struct session *session)
{
    struct config *config = session->config;
    remembered_mark(config);
    const struct preset *preset = preset_played(config, &session->setup);
    if (preset != NULL && !header_is_given(&session->setup)) {
        memcpy(config->preset, preset->name, sizeof config->preset);
    }
}

enum attempt settings_save(struct session *session, struct error *error)
{
    struct error *news = &session->config->provenance.notice;
    const enum attempt attempt =
        remembered_save(session->config, session->game->merge_progress, error);
    if (attempt != ATTEMPT_BUSY &&
        session_note_stored(session, STORED_SETTINGS, attempt == ATTEMPT_DONE ? NULL : error)) {
        *news = session->unstored[STORED_SETTINGS];
    }
    if (news->message[0] != '\0') {
        error_lead_with_cause(news);
        session_notify(session, "%s", news->message);
        *news = (struct error){""};
    }
    return attempt;
}
