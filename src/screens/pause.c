#include "screens/pause.h"

#include "base/language.h"

bool pause_menu_shows(const struct app *app)
{
    return app->pause_wanted && screens_top(&app->screens) == NULL;
}

void pause_menu_reset(struct app *app)
{
    menu_free(&app->pause_menu);
    app->pause_menu.title = _("Paused");
    menus_fill(app, pause_menu, &app->pause_menu);
}

static struct rect box_of(const struct app *app)
{
    const struct rect area = app_area(app);
    return rect_centre(area,
                       menu_measure(&app->pause_menu, (struct size){area.width, area.height}));
}

bool pause_menu_handle(struct app *app, const struct event *event)
{
    const struct menu_item *item = menu_handle(&app->pause_menu, event, box_of(app));
    if (item != NULL) {
        menus_choose(app, *item);
    }
    return item != NULL;
}

void pause_menu_draw(const struct app *app, struct canvas *canvas)
{
    menu_draw(&app->pause_menu, canvas, box_of(app), &app->look);
}
