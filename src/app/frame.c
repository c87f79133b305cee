#include "app/frame.h"

#include "app/bars.h"
#include "app/screen_stack.h"
#include "base/language.h"
#include "base/number.h"
#include "screens/menus.h"
#include "session/follower.h"
#include "ui/text.h"

static void draw_too_small(const struct app *app, struct canvas *canvas, struct style style)
{
    const struct size needed = app_needed_size(app);
    const struct size size = canvas->size;
    struct buffer text = {0};
    buffer_printf(&text, _("Window too small: needs %dx%d, has %dx%d"), needed.width, needed.height,
                  size.width, size.height);
    if (app->session.clock.paused) {
        buffer_printf(&text, "\n%s", _("Paused"));
    }
    const int height = min_int(text_wrapped_height(buffer_text(&text), size.width), size.height);
    canvas_paragraph(canvas, rect_centre(canvas_bounds(canvas), (struct size){size.width, height}),
                     ALIGN_CENTRE, buffer_text(&text), style);
    buffer_free(&text);
}

void frame_draw(const struct app *app, struct canvas *canvas)
{
    const struct session *session = &app->session;
    const struct scene scene = session_shown_scene(session);
    const struct style background = look_style(scene.look, ROLE_TEXT, ROLE_BACKGROUND);
    canvas->wide_ambiguous = session->display.wide_ambiguous;
    canvas->ascii = session->display.ascii || canvas->wide_ambiguous || scene.look->low_bandwidth ||
                    config_number(scene.config, SETTING_ASCII);
    canvas->depth = scene.look->depth;
    canvas->true_colour = scene.look->true_colour;
    canvas->cell_pixels = session->display.cell_pixels;
    canvas->pictures = scene.look->pictures;
    canvas_clear(canvas, background);
    if (session->too_small) {
        draw_too_small(app, canvas, background);
        return;
    }
    const struct rect whole = canvas_clip(canvas, scene.area);
    const struct follower *follower = session_follower(session);
    session->game->draw(follower != NULL ? follower->front : app->front, &scene, canvas);
    canvas->clip = whole;
    bars_draw(app, canvas);
    if (pause_menu_shows(session)) {
        pause_menu_draw(&app->pause_menu, &scene, canvas);
    }
    screen_stack_draw(session, canvas);
    bars_draw_notice(session, canvas);
    canvas_mend_sprites(canvas);
}
