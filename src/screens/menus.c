#include "screens/menus.h"

#include "base/language.h"
#include "session/session.h"
#include "session/settings.h"

const struct menu_entry game_menu_tail[] = {
    {.kind = ENTRY_DIVIDER},
    {ENTRY_TOGGLE, .id = SETTING_TINTED},
    {ENTRY_TOGGLE, .id = SETTING_SOUND},
    {ENTRY_ACTION, .id = ACTION_MUSIC_START},
    {ENTRY_ACTION, .id = ACTION_MUSIC_STOP},
    {.kind = ENTRY_DIVIDER},
    {ENTRY_ACTION, .id = ACTION_RECORDS},
    {ENTRY_ACTION, .id = ACTION_QUIT},
    {0},
};

const struct menu_entry options_menu[] = {{ENTRY_ACTION, .id = ACTION_OPTIONS}, {0}};

const struct menu_entry pause_menu[] = {
    {ENTRY_RESUME, .id = ACTION_PAUSE},   {ENTRY_ACTION, .id = ACTION_NEW},
    {ENTRY_ACTION, .id = ACTION_OPTIONS}, {ENTRY_ACTION, .id = ACTION_HELP},
    {ENTRY_ACTION, .id = ACTION_QUIT},    {0},
};

static enum mark dot_if(bool current)
{
    return current ? MARK_DOT : MARK_NONE;
}

static enum mark mark_of(enum offer offer)
{
    return offer == OFFER_CHECKED ? MARK_CHECK : dot_if(offer == OFFER_CHOSEN);
}

static enum offer offer_of(const struct session *session, const void *front,
                           const struct menu_entry *entry, int id)
{
    const struct scene scene = session_scene(session);
    return entry->offer != NULL ? entry->offer(front, &scene, id) : OFFER_PLAIN;
}

static void add_action(const struct session *session, const void *front,
                       const struct menu_entry *entry, struct menu *menu)
{
    const bool music_plays = entry->id == ACTION_MUSIC_START && session->music != NULL;
    const enum offer offer =
        music_plays ? OFFER_CHECKED : offer_of(session, front, entry, entry->id);
    if (offer == OFFER_NONE || !session_allows(session, entry->id)) {
        return;
    }
    const struct action *action = spec_action(session->config->spec, entry->id);
    struct buffer label = {0};
    buffer_printf(&label, "%s%s", entry->kind == ENTRY_RESUME ? _("Resume") : _(action->label),
                  action->opens_dialog ? "..." : "");
    struct menu_item *item = menu_add(menu, buffer_text(&label), ENTRY_ACTION, entry->id);
    buffer_free(&label);
    item->shortcut = config_key_label(session->config, &session->look, entry->id);
    item->mark = mark_of(offer);
}

static void add_presets(const struct session *session, const void *front,
                        const struct menu_entry *entry, struct menu *menu)
{
    for (size_t i = 0; i < session->config->preset_count; i++) {
        const struct preset *preset = &session->config->presets[i];
        if (offer_of(session, front, entry, (int)i) != OFFER_NONE) {
            struct menu_item *item = menu_add(menu, preset_title(preset), ENTRY_PRESETS, (int)i);
            item->mark = dot_if(seat_plays_preset(&session->seat, preset->name));
            if ((int)i < entry->keyed) {
                item->shortcut =
                    config_key_label(session->config, &session->look, entry->id + (int)i);
            }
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

static bool ends_with_divider(const struct menu *menu)
{
    return menu->count > 0 && menu->items[menu->count - 1].kind == ENTRY_DIVIDER;
}

static void add_entry(const struct session *session, const void *front,
                      const struct menu_entry *entry, struct menu *menu)
{
    switch (entry->kind) {
    case ENTRY_DIVIDER:
        if (menu->count > 0 && !ends_with_divider(menu)) {
            menu_add(menu, "", ENTRY_DIVIDER, 0);
        }
        break;
    case ENTRY_PRESETS:
        add_presets(session, front, entry, menu);
        break;
    case ENTRY_THEMES:
        add_themes(session->config, menu);
        break;
    case ENTRY_TOGGLE:
    case ENTRY_CHOICES:
        add_setting(session->config, entry, menu);
        break;
    default:
        add_action(session, front, entry, menu);
    }
}

void menus_fill(const struct session *session, const void *front, const struct menu_entry *entries,
                struct menu *menu)
{
    const int first = entries->id;
    menu->count = 0;
    for (; entries->kind != ENTRY_END; entries++) {
        if (entries->kind != ENTRY_GROUP) {
            add_entry(session, front, entries, menu);
            continue;
        }
        for (const struct menu_entry *entry = entries->group; entry->kind != ENTRY_END; entry++) {
            add_entry(session, front, entry, menu);
        }
    }
    menu->count -= ends_with_divider(menu); /* all after it may have been left out */
    if (menu->count == 0) {
        const char *refusal = session_refusal(session, first);
        menu_add(menu, refusal != NULL && *refusal != '\0' ? refusal : "-", ENTRY_ACTION, first);
    }
}

void menus_choose(struct session *session, struct menu_item item)
{
    if (item.kind == ENTRY_PRESETS) {
        session_post_preset(session, item.id);
    } else if (item.kind == ENTRY_THEMES) {
        settings_set_text(session, SETTING_THEME, session->config->themes[item.id].name);
    } else if (item.kind != ENTRY_ACTION) {
        settings_set_number(session, item.id, item.value);
    } else {
        session_post_action(session, item.id);
    }
}

bool pause_menu_shows(const struct session *session)
{
    return session->pause_wanted && screens_top(&session->screens) == NULL;
}

void pause_menu_reset(struct menu *menu, const struct session *session)
{
    menu_free(menu);
    menu->title = _("Paused");
    menus_fill(session, NULL, pause_menu, menu);
}

static struct rect box_of(const struct menu *menu, struct rect area)
{
    return rect_centre(area, menu_measure(menu, (struct size){area.width, area.height}));
}

bool pause_menu_handle(struct menu *menu, struct session *session, const struct event *event)
{
    const struct menu_item *item = menu_handle(menu, event, box_of(menu, session_area(session)));
    if (item != NULL) {
        menus_choose(session, *item);
    }
    return item != NULL;
}

void pause_menu_draw(const struct menu *menu, const struct scene *scene, struct canvas *canvas)
{
    menu_draw(menu, canvas, box_of(menu, scene->area), scene->look);
}
