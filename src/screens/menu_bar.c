#include "screens/menu_bar.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/language.h"
#include "base/number.h"
#include "ui/text.h"

struct title {
    char text[MENU_LABEL_SIZE];
    size_t letter; /* the offset of the Alt letter in `text` */
    struct rect rect;
};

static int menu_count(const struct app *app)
{
    int count = 0;
    while (app->game->menus[count].label != NULL) {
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

static struct title title_of(const struct app *app, int menu)
{
    struct title title = {.letter = 0};
    for (int i = 0; i <= menu; i++) {
        const int x = title.rect.x + title.rect.width;
        title = title_text(&app->game->menus[i]);
        title.rect = (struct rect){x, 0, text_width(title.text), 1};
    }
    return title;
}

int menu_bar_wanted(const struct app *app, const struct event *event)
{
    const struct key key = event->key.key;
    const bool alt =
        event_is_keystroke(event) && key.modifiers == MODIFIER_ALT && key.code < ASCII_LIMIT;
    const bool pointed = event->kind == EVENT_MOUSE && event->mouse.gesture == GESTURE_PRESS;
    for (int menu = 0; menu < menu_count(app); menu++) {
        if ((alt && tolower((int)key.code) == app->game->menus[menu].letter) ||
            (pointed && rect_contains(title_of(app, menu).rect, event->mouse.at))) {
            return menu;
        }
    }
    return NO_MENU;
}

static int draw_title(const struct app *app, struct canvas *canvas, int menu, struct style style)
{
    const struct title title = title_of(app, menu);
    canvas_text(canvas, title.rect.x, 0, title.text, style);
    canvas_restyle(canvas, title.rect.x + text_span_width(title.text, title.letter), 0,
                   style_with(style, STYLE_UNDERLINE));
    return title.rect.x + title.rect.width;
}

int menu_bar_draw(const struct app *app, struct canvas *canvas)
{
    int end = 0;
    for (int menu = 0; menu < menu_count(app); menu++) {
        end = draw_title(app, canvas, menu, look_bar(&app->look, ROLE_BAR_TEXT));
    }
    return end;
}

static struct rect box_of(const struct app *app, const struct screen *screen)
{
    const struct rect area = app_area(app);
    const struct size size = menu_measure(&screen->menu, (struct size){area.width, area.height});
    const int x = min_int(title_of(app, screen->subject).rect.x, area.width - size.width);
    return (struct rect){x, area.y, size.width, size.height};
}

static void build(struct app *app, struct screen *screen)
{
    menus_fill(app, app->game->menus[screen->subject].entries, &screen->menu);
}

static void switch_to(const struct app *app, struct screen *screen, int menu)
{
    screen->subject = wrap_int(menu, menu_count(app));
    screen->stale = true;
    menu_free(&screen->menu);
}

/* Keys that the menu has no use for close it, so that its shortcuts work while it shows them. */
static void handle_key(struct app *app, struct screen *screen, struct key key)
{
    const int action = keymap_lookup(&app->config->keymap, key);
    if (key.code == CODE_LEFT || key.code == CODE_RIGHT) {
        switch_to(app, screen, screen->subject + (key.code == CODE_LEFT ? -1 : 1));
    } else if (key.code == CODE_ESCAPE || action == ACTION_MENU) {
        screen_close(screen);
    } else if (action != NO_ACTION && key.code != CODE_ENTER &&
               (action < ACTION_GAME || spec_action(app->config->spec, action)->opens_dialog)) {
        screen_close(screen);
        app_act(app, action, STROKE_PRESS);
    }
}

static bool intercept(struct app *app, struct screen *screen, const struct event *event)
{
    const struct rect box = box_of(app, screen);
    const int wanted = menu_bar_wanted(app, event);
    const struct menu_item *item = menu_handle(&screen->menu, event, box);
    const bool pressed = event->kind == EVENT_KEY && event->key.stroke == STROKE_PRESS;
    if (item == NULL && pressed && event->key.key.code == CODE_SPACE) {
        item = &screen->menu.items[screen->menu.selected];
    }
    if (item != NULL) {
        screen_close(screen);
        menus_choose(app, *item);
    } else if (wanted != NO_MENU && wanted != screen->subject) {
        switch_to(app, screen, wanted);
    } else if (pressed) {
        handle_key(app, screen, event->key.key);
    } else if (event->kind == EVENT_MOUSE && !rect_contains(box, event->mouse.at)) {
        /* On release, or the game would take the release for a click. The bar's own is skipped. */
        const bool on_bar = event->mouse.at.y < box.y;
        if (event->mouse.gesture == (on_bar ? GESTURE_PRESS : GESTURE_RELEASE)) {
            screen_close(screen);
        }
    }
    return true;
}

static void draw(const struct app *app, const struct screen *screen, struct canvas *canvas)
{
    struct style style = look_selection(&app->look);
    style.attributes &=
        ~(unsigned)STYLE_REVERSE; /* without colours it is the bar that is reversed */
    draw_title(app, canvas, screen->subject, style);
    menu_draw(&screen->menu, canvas, box_of(app, screen), &app->look);
}

static const struct screen_type menu_screen = {
    .build = build, .intercept = intercept, .draw = draw};

void menu_bar_open(struct app *app, int menu)
{
    screen_open(app, &menu_screen)->subject = menu;
}

bool menu_bar_is_open(const struct app *app)
{
    return screens_hold(&app->screens, &menu_screen);
}
