#include "screens/pause.h"

#include "base/language.h"
#include "screens/menus.h"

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
