#include "screens/menus.h"

#include <strings.h>

#include "app/app.h"
#include "base/language.h"
#include "screens/confirm_leave.h"
#include "session/settings.h"

const struct menu_entry game_menu_tail[] = {
    {.kind = ENTRY_DIVIDER},
    {ENTRY_TOGGLE, .id = SETTING_TINTED},
    {ENTRY_TOGGLE, .id = SETTING_SOUND},
    {ENTRY_ACTION, .id = ACTION_MUSIC_START},
    {ENTRY_ACTION, .id = ACTION_MUSIC_STOP},
    {.kind = ENTRY_DIVIDER},
    {ENTRY_ACTION, .id = ACTION_SCORES},
    {ENTRY_ACTION, .id = ACTION_STATISTICS},
    {ENTRY_ACTION, .id = ACTION_GAMES},
    {.kind = ENTRY_DIVIDER},
    {ENTRY_ACTION, .id = ACTION_QUIT},
    {0},
};

const struct menu_entry options_menu[] = {
    {ENTRY_ACTION, .id = ACTION_OPTIONS},
    {ENTRY_ACTION, .id = ACTION_KEYS},
    {.kind = ENTRY_DIVIDER},
    {.kind = ENTRY_THEMES},
    {.kind = ENTRY_DIVIDER},
    {ENTRY_CHOICES, .id = SETTING_LANGUAGE},
    {0},
};

const struct menu_entry pause_menu[] = {
    {ENTRY_RESUME, .id = ACTION_PAUSE},   {ENTRY_ACTION, .id = ACTION_NEW},
    {ENTRY_ACTION, .id = ACTION_OPTIONS}, {ENTRY_ACTION, .id = ACTION_HELP},
    {ENTRY_ACTION, .id = ACTION_QUIT},    {0},
};

static enum mark dot_if(bool current)
{
    return current ? MARK_DOT : MARK_NONE;
}

static void add_action(const struct app *app, const struct menu_entry *entry, struct menu *menu)
{
    const enum offer offer = entry->offer != NULL ? entry->offer(app, entry->id) : OFFER_PLAIN;
    if (offer == OFFER_NONE) {
        return;
    }
    const struct action *action = spec_action(app->config->spec, entry->id);
    struct buffer label = {0};
    buffer_printf(&label, "%s%s", entry->kind == ENTRY_RESUME ? _("Resume") : _(action->label),
                  action->opens_dialog ? "..." : "");
    struct menu_item *item = menu_add(menu, buffer_text(&label), ENTRY_ACTION, entry->id);
    buffer_free(&label);
    item->shortcut = app_key_label(app, entry->id);
    item->mark = dot_if(entry->kind == ENTRY_CUSTOM && app_plays_preset(app, PRESET_CUSTOM));
    if (offer == OFFER_CHECKED || (entry->id == ACTION_MUSIC_START && app->music != NULL)) {
        item->mark = MARK_CHECK;
    }
}

static void add_presets(const struct app *app, struct menu *menu)
{
    for (size_t i = 0; i < app->config->preset_count; i++) {
        const struct preset *preset = &app->config->presets[i];
        if (strcasecmp(preset->name, PRESET_CUSTOM) != 0 || !app->game->has_custom) {
            menu_add(menu, preset_title(preset), ENTRY_PRESETS, (int)i)->mark =
                dot_if(app_plays_preset(app, preset->name));
        }
    }
}

static void add_themes(const struct config *config, struct menu *menu)
{
    const struct theme *current = config_theme(config, config_text(config, SETTING_THEME));
    for (size_t i = 0; i < config->theme_count; i++) {
        const struct theme *theme = &config->themes[i];
        const char *title = theme->title[0] != '\0' ? _(theme->title) : theme->name;
        menu_add(menu, title, ENTRY_THEMES, (int)i)->mark = dot_if(theme == current);
    }
}

static void add_setting(const struct config *config, const struct menu_entry *entry,
                        struct menu *menu)
{
    const struct parameter *parameter = spec_setting(config->spec, entry->id);
    const int current = config_number(config, entry->id);
    if (entry->kind == ENTRY_TOGGLE) {
        struct menu_item *item = menu_add(menu, _(parameter->label), ENTRY_TOGGLE, entry->id);
        item->value = !current;
        item->mark = current ? MARK_CHECK : MARK_NONE;
        return;
    }
    for (int i = 0; i < parameter_choice_count(parameter); i++) {
        struct menu_item *item =
            menu_add(menu, _(parameter->choices[i].label), ENTRY_CHOICES, entry->id);
        item->value = i;
        item->mark = dot_if(i == current);
    }
}

static void add_entry(const struct app *app, const struct menu_entry *entry, struct menu *menu)
{
    switch (entry->kind) {
    case ENTRY_DIVIDER:
        menu_add(menu, "", ENTRY_DIVIDER, 0);
        break;
    case ENTRY_PRESETS:
        add_presets(app, menu);
        break;
    case ENTRY_THEMES:
        add_themes(app->config, menu);
        break;
    case ENTRY_TOGGLE:
    case ENTRY_CHOICES:
        add_setting(app->config, entry, menu);
        break;
    default:
        add_action(app, entry, menu);
    }
}

void menus_fill(const struct app *app, const struct menu_entry *entries, struct menu *menu)
{
    menu->count = 0;
    for (; entries->kind != ENTRY_END; entries++) {
        if (entries->kind != ENTRY_GROUP) {
            add_entry(app, entries, menu);
            continue;
        }
        for (const struct menu_entry *entry = entries->group; entry->kind != ENTRY_END; entry++) {
            add_entry(app, entry, menu);
        }
    }
}

void menus_choose(struct app *app, struct menu_item item)
{
    if (item.kind == ENTRY_PRESETS) {
        departure_choose_preset(app, item.id);
    } else if (item.kind == ENTRY_THEMES) {
        settings_set_text(app, SETTING_THEME, app->config->themes[item.id].name);
    } else if (item.kind != ENTRY_ACTION) {
        settings_set_number(app, item.id, item.value);
    } else {
        if (item.id >= ACTION_GAME && !spec_action(app->config->spec, item.id)->opens_dialog) {
            app_resume(app); /* it acts on the board */
        }
        app_act(app, item.id, STROKE_PRESS);
    }
}
