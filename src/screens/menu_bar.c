#include "screens/menu_bar.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "ui/text.h"

struct title {
    char text[MENU_LABEL_SIZE];
    size_t letter; /* the offset of the Alt letter in `text` */
    struct rect rect;
};

static int menu_count(const struct game_menus *menus)
{
    int count = 0;
    while (menus->titles[count].label != NULL) {
        count++;
    }
    return count;
}

/* A title that lacks its letter shows it in brackets, as Chinese menus do. */
static struct title title_text(const struct menu_title *menu)
{
    const char *label = _(menu->label);
    const char capital = (char)toupper((unsigned char)menu->letter);
    struct title title = {.letter = 0};
    if (strchr(label, capital) != NULL) {
        snprintf(title.text, sizeof title.text, " %s ", label);
    } else {
        snprintf(title.text, sizeof title.text, " %s(%c) ", label, capital);
    }
    title.letter = strcspn(title.text, (const char[]){capital, '\0'});
    return title;
}

static struct title title_of(const struct game_menus *menus, int menu)
{
    struct title title = {.letter = 0};
    for (int i = 0; i <= menu; i++) {
        const int x = title.rect.x + title.rect.width;
        title = title_text(&menus->titles[i]);
        title.rect = (struct rect){x, 0, text_width(title.text), 1};
    }
    return title;
}

int menu_bar_wanted(const struct game_menus *menus, const struct event *event)
{
    const struct key key = event->key.key;
    const bool alt =
        event_is_keystroke(event) && key.modifiers == MODIFIER_ALT && key.code < ASCII_LIMIT;
    const bool pointed = event->kind == EVENT_MOUSE && event->mouse.gesture == GESTURE_PRESS;
    for (int menu = 0; menu < menu_count(menus); menu++) {
        if ((alt && tolower((int)key.code) == menus->titles[menu].letter) ||
            (pointed && rect_contains(title_of(menus, menu).rect, event->mouse.at))) {
            return menu;
        }
    }
    return NO_MENU;
}

static void draw_title(const struct game_menus *menus, struct canvas *canvas, int menu,
                       struct style style)
{
    const struct title title = title_of(menus, menu);
    canvas_text(canvas, title.rect.x, 0, title.text, style);
    canvas_restyle(canvas, title.rect.x + text_span_width(title.text, title.letter), 0,
                   style_with(style, STYLE_UNDERLINE));
}

int menu_bar_width(const struct game_menus *menus)
{
    const struct rect last = title_of(menus, menu_count(menus) - 1).rect;
    return last.x + last.width;
}

void menu_bar_draw(const struct game_menus *menus, const struct look *look, struct canvas *canvas)
{
    for (int menu = 0; menu < menu_count(menus); menu++) {
        draw_title(menus, canvas, menu, look_bar(look, ROLE_BAR_TEXT));
    }
}

static struct rect box_of(const struct menu_bar *bar, struct rect area)
{
    const struct size size = menu_measure(&bar->menu, (struct size){area.width, area.height});
    const int x = min_int(title_of(bar->menus, bar->open).rect.x, area.width - size.width);
    return (struct rect){x, area.y, size.width, size.height};
}

static void build(const struct session *session, struct screen *screen)
{
    struct menu_bar *bar = screen->state;
    menus_fill(session, bar->front, bar->menus->titles[bar->open].entries, &bar->menu);
}

static void switch_to(struct screen *screen, int menu)
{
    struct menu_bar *bar = screen->state;
    bar->open = wrap_int(menu, menu_count(bar->menus));
    menu_free(&bar->menu);
    screen->stale = true;
}

/* Keys that the menu has no use for close it, so that its shortcuts work while it shows them. */
static void handle_key(struct session *session, struct screen *screen, struct key key)
{
    const struct menu_bar *bar = screen->state;
    const int action = keymap_lookup(&session->config->live_keys, key);
    if (key.code == CODE_LEFT || key.code == CODE_RIGHT) {
        switch_to(screen, bar->open + (key.code == CODE_LEFT ? -1 : 1));
    } else if (key.code == CODE_ESCAPE || action == ACTION_MENU) {
        screen_close(screen);
    } else if (action != NO_ACTION && key.code != CODE_ENTER &&
               (action < ACTION_GAME || spec_action(session->config->spec, action)->opens_dialog)) {
        screen_close(screen);
        session_post_action(session, action);
    }
}

static bool intercept(struct session *session, struct screen *screen, const struct event *event)
{
    struct menu_bar *bar = screen->state;
    const struct rect box = box_of(bar, session_area(session));
    const int wanted = menu_bar_wanted(bar->menus, event);
    const struct menu_item *item = menu_handle(&bar->menu, event, box);
    const bool pressed = event->kind == EVENT_KEY && event->key.stroke == STROKE_PRESS;
    if (item == NULL && pressed && event->key.key.code == CODE_SPACE) {
        item = &bar->menu.items[bar->menu.selected];
    }
    if (item != NULL) {
        screen_close(screen);
        menus_choose(session, *item);
    } else if (wanted != NO_MENU && wanted != bar->open) {
        switch_to(screen, wanted);
    } else if (pressed) {
        handle_key(session, screen, event->key.key);
    } else if (event->kind == EVENT_MOUSE && !rect_contains(box, event->mouse.at)) {
        /* On release, or the game would take the release for a click. The bar's own is skipped. */
        const bool on_bar = event->mouse.at.y < box.y;
        if (event->mouse.gesture == (on_bar ? GESTURE_PRESS : GESTURE_RELEASE)) {
            screen_close(screen);
        }
    }
    return true;
}

static void draw(const struct scene *scene, const struct screen *screen, struct canvas *canvas)
{
    const struct menu_bar *bar = screen->state;
    struct style style = look_selection(scene->look);
    style.attributes &=
        ~(unsigned)STYLE_REVERSE; /* without colours it is the bar that is reversed */
    draw_title(bar->menus, canvas, bar->open, style);
    menu_draw(&bar->menu, canvas, box_of(bar, scene->area), scene->look);
}

static void release(struct screen *screen)
{
    struct menu_bar *bar = screen->state;
    menu_free(&bar->menu);
}

void menu_bar_open(struct session *session, const void *front, int menu)
{
    static const struct screen_type type = {
        .build = build, .intercept = intercept, .draw = draw, .release = release, .is_menu = true};
    session_open_screen(session, &type,
                        NEW_WITH(struct menu_bar, session->game->menus, front, .open = menu));
}
