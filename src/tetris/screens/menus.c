#include "tetris/screens/menus.h"

#include "base/language.h"
#include "tetris/rules/mode.h"
#include "tetris/spec.h"
#include "tetris/training/handling_test.h"
#include "tetris/training/menu.h"

/* Drills have a list of their own. */
static enum offer offer_mode(const void *front, const struct scene *scene, int index)
{
    (void)front;
    return mode_is_drill(&scene->config->presets[index].values) ? OFFER_NONE : OFFER_PLAIN;
}

static const struct menu_entry game_menu[] = {
    {ENTRY_ACTION, .id = ACTION_NEW},       {ENTRY_ACTION, .id = TETRIS_ACTION_RETRY},
    {ENTRY_ACTION, .id = ACTION_PAUSE},     {ENTRY_ACTION, .id = TETRIS_ACTION_EXPORT},
    {ENTRY_GROUP, .group = game_menu_tail}, {0},
};

static const struct menu_entry mode_menu[] = {
    {ENTRY_PRESETS, .offer = offer_mode},
    {.kind = ENTRY_DIVIDER},
    {ENTRY_ACTION, .id = ACTION_DAILY},
    {ENTRY_ACTION, .id = TETRIS_ACTION_MODE_SETTINGS},
    {.kind = ENTRY_DIVIDER},
    {ENTRY_GROUP, .group = room_menu},
    {ENTRY_ACTION, .id = TETRIS_ACTION_TWO_PLAYERS},
    {0},
};

static const struct menu_entry tetris_options_menu[] = {
    {ENTRY_ACTION, .id = ACTION_OPTIONS},
    {ENTRY_ACTION, .id = ACTION_KEYS},
    {ENTRY_ACTION, .id = TETRIS_ACTION_KEY_PRESETS},
    {ENTRY_ACTION, .id = TETRIS_ACTION_HANDLING},
    {ENTRY_GROUP, .group = options_menu_tail},
    {0},
};

static const struct menu_entry help_menu[] = {
    {ENTRY_ACTION, .id = ACTION_HELP},
    {ENTRY_ACTION, .id = ACTION_ABOUT},
    {0},
};

static const struct menu_title titles[] = {
    {N_("Game"), 'g', game_menu},         {N_("Mode"), 'm', mode_menu},
    {N_("Training"), 't', training_menu}, {N_("Options"), 'o', tetris_options_menu},
    {N_("Help"), 'h', help_menu},         {0},
};

const struct game_menus tetris_menus = {titles, handling_test_open};
