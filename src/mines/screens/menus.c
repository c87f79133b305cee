#include "mines/screens/menus.h"

#include <strings.h>

#include "base/language.h"
#include "mines/front.h"
#include "mines/screens/options.h"
#include "mines/spec.h"

/* The level "custom" is chosen through its dialog. */
static enum offer offer_level(const void *state, const struct scene *scene, int index)
{
    (void)state;
    return strcasecmp(scene->config->presets[index].name, PRESET_CUSTOM) == 0 ? OFFER_NONE
                                                                              : OFFER_PLAIN;
}

static enum offer offer_action(const void *state, const struct scene *scene, int action)
{
    const struct mines_front *front = state;
    if (action == ACTION_CUSTOM) {
        return seat_plays_preset(scene->seat, PRESET_CUSTOM) ? OFFER_CHOSEN : OFFER_PLAIN;
    }
    return front->aids.odds.on ? OFFER_CHECKED : OFFER_PLAIN;
}

static const struct menu_entry game_menu[] = {
    {ENTRY_ACTION, .id = ACTION_NEW},
    {ENTRY_ACTION, .id = ACTION_RETRY},
    {ENTRY_ACTION, .id = ACTION_DAILY},
    {ENTRY_ACTION, .id = ACTION_PASTE},
    {ENTRY_ACTION, .id = ACTION_EXPORT},
    {.kind = ENTRY_DIVIDER},
    {ENTRY_PRESETS, ACTION_BEGINNER, .keyed = ACTION_EXPERT - ACTION_BEGINNER + 1,
     .offer = offer_level},
    {ENTRY_ACTION, .id = ACTION_CUSTOM, .offer = offer_action},
    {ENTRY_TOGGLE, .id = SETTING_NO_GUESS},
    {ENTRY_GROUP, .group = game_menu_tail},
    {0},
};

static const struct menu_entry solver_menu[] = {
    {ENTRY_ACTION, .id = ACTION_HINT},   {ENTRY_ACTION, .id = ACTION_ODDS, .offer = offer_action},
    {ENTRY_ACTION, .id = ACTION_DEMO},   {ENTRY_ACTION, .id = ACTION_UNDO},
    {ENTRY_ACTION, .id = ACTION_REVIEW}, {0},
};

static const struct menu_entry race_menu[] = {
    {ENTRY_ACTION, .id = ACTION_RACE},
    {ENTRY_ACTION, .id = ACTION_HOST},
    {0},
};

static const struct menu_entry help_menu[] = {
    {ENTRY_ACTION, .id = ACTION_HELP},
    {ENTRY_ACTION, .id = ACTION_LEARN},
    {ENTRY_ACTION, .id = ACTION_MINE_MAP},
    {ENTRY_ACTION, .id = ACTION_ABOUT},
    {0},
};

static const struct menu_title titles[] = {
    {N_("Game"), 'g', game_menu},     {N_("Options"), 'o', options_menu},
    {N_("Solver"), 's', solver_menu}, {N_("Race"), 'r', race_menu},
    {N_("Help"), 'h', help_menu},     {0},
};

static const int basic_actions[] = {ACTION_OPEN,  ACTION_FLAG, ACTION_HINT,
                                    ACTION_LEARN, ACTION_NEW,  ACTION_PAUSE,
                                    ACTION_MENU,  ACTION_QUIT, NO_ACTION};

const struct game_menus mines_menus = {
    titles, mines_option_tabs, N_("Board level"),
    .basics = N_("Open every cell that is not a mine. A number tells how many of the eight cells "
                 "around it are mines.\n\n"
                 "Left click opens and right click flags. Once a number has all its flags, click "
                 "it to open the rest around it. Without a mouse, move with the arrows."),
    .basic_actions = basic_actions};
