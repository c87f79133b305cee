/* Composes one frame: the bars, the game, and whatever lies over it. */
#include "app/app.h"

#include "app/bars.h"
#include "base/language.h"
#include "base/number.h"
#include "screens/pause.h"
#include "ui/text.h"

static void draw_cramped(const struct app *app, struct canvas *canvas, struct style style)
{
    const struct size needed = app_needed_size(app);
    const struct size size = canvas->size;
    struct buffer text = {0};
    buffer_printf(&text, _("Window too small: needs %dx%d, has %dx%d"), needed.width, needed.height,
                  size.width, size.height);
    if (app->match.paused) {
        buffer_printf(&text, "\n%s", _("Paused"));
    }
    const int height = min_int(text_wrapped_height(buffer_text(&text), size.width), size.height);
    canvas_paragraph(canvas, rect_centre(canvas_bounds(canvas), (struct size){size.width, height}),
                     ALIGN_CENTRE, buffer_text(&text), style);
    buffer_free(&text);
}

void app_draw(const struct app *app, struct canvas *canvas)
{
    const struct style background = look_style(&app->look, ROLE_TEXT, ROLE_BACKGROUND);
    canvas->ascii =
        app->display.ascii || app->look.sparse || config_number(app->config, SETTING_ASCII);
    canvas->depth = app->look.depth;
    canvas_clear(canvas, background);
    if (app_is_cramped(app)) {
        draw_cramped(app, canvas, background);
        return;
    }
    const struct rect whole = canvas_clip(canvas, app_area(app));
    app->game->draw(app, canvas, app_area(app));
    canvas->clip = whole;
    bars_draw(app, canvas);
    if (app->screens.count > 0) {
        canvas->cursor_visible = false; /* the game's would show through a dialog */
    }
    if (pause_menu_shows(app)) {
        pause_menu_draw(app, canvas);
    }
    screens_draw(app, canvas);
}
