#include "store/vocabulary.h"

#include <assert.h>

#include "base/language.h"
#include "store/config.h"
#include "ui/look.h"

static const struct parameter shared_settings[SETTING_GAME] = {
    [SETTING_THEME] = {"theme", N_("Theme"), PARAMETER_TEXT, .maximum = NAME_SIZE - 1},
    [SETTING_TINTED] = {"tinted", N_("Colour"), PARAMETER_TOGGLE},
    [SETTING_ASCII] = {"ascii", N_("ASCII characters only"), PARAMETER_TOGGLE},
};

static const struct action shared_actions[ACTION_GAME] = {
    [ACTION_NEW] = {"new", N_("New game")},
    [ACTION_PAUSE] = {"pause", N_("Pause")},
    [ACTION_QUIT] = {"quit", N_("Quit")},
    [ACTION_HELP] = {"help", N_("Instructions")},
};

static const char *const shared_roles[ROLE_GAME] = {
    [ROLE_BACKGROUND] = "background",
    [ROLE_TINTED] = "tinted",
    [ROLE_TEXT] = "text",
    [ROLE_BAR] = "bar",
    [ROLE_BAR_TEXT] = "bar_text",
    [ROLE_PANEL] = "panel",
    [ROLE_PANEL_TEXT] = "panel_text",
    [ROLE_FAINT] = "faint",
    [ROLE_ACCENT] = "accent",
    [ROLE_ALERT] = "alert",
    [ROLE_FIELD] = "field",
    [ROLE_SELECTION] = "selection",
    [ROLE_SELECTION_TEXT] = "selection_text",
};

int vocabulary_setting_count(const struct vocabulary *vocabulary)
{
    return SETTING_GAME + (int)vocabulary->settings.count;
}

const struct parameter *vocabulary_setting(const struct vocabulary *vocabulary, int setting)
{
    assert(setting >= 0 && setting < vocabulary_setting_count(vocabulary));
    return setting < SETTING_GAME ? &shared_settings[setting]
                                  : &vocabulary->settings.items[setting - SETTING_GAME];
}

int vocabulary_action_count(const struct vocabulary *vocabulary)
{
    return ACTION_GAME + (int)vocabulary->action_count;
}

const struct action *vocabulary_action(const struct vocabulary *vocabulary, int action)
{
    assert(action >= 0 && action < vocabulary_action_count(vocabulary));
    return action < ACTION_GAME ? &shared_actions[action]
                                : &vocabulary->actions[action - ACTION_GAME];
}

int vocabulary_role_count(const struct vocabulary *vocabulary)
{
    return ROLE_GAME + (int)vocabulary->role_count;
}

const char *vocabulary_role(const struct vocabulary *vocabulary, int role)
{
    assert(role >= 0 && role < vocabulary_role_count(vocabulary));
    return role < ROLE_GAME ? shared_roles[role] : vocabulary->roles[role - ROLE_GAME];
}
