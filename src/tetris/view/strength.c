#include "tetris/view/strength.h"

#include "base/buffer.h"
#include "base/language.h"
#include "base/number.h"
#include "session/settings.h"
#include "tetris/bot/player.h"
#include "tetris/spec.h"
#include "tetris/view/layout.h"
#include "ui/text.h"

enum {
    STRENGTH_COUNT = STRONGEST_BOT - WEAKEST_BOT + 1,
    ROOMY_WIDTH = 9 /* the marker, a gap and the longest name */
};

const struct choice strength_choices[STRENGTH_COUNT + 1] = {
    {"1", N_("Novice")},  {"2", N_("Amateur")}, {"3", N_("Skilled")},
    {"4", N_("Veteran")}, {"5", N_("Master")},  {0},
};

static int chosen(const struct app *app)
{
    return config_number(app->config, TETRIS_SETTING_STRENGTH);
}

/* Under the hold box, and below a row for the heading. */
static struct rect list_of(struct rect area)
{
    const struct tetris_layout layout = tetris_layout_fit(area);
    return (struct rect){layout.left.x, layout.callout.y + 1, layout.left.width, STRENGTH_COUNT};
}

static void draw_title(const struct look *look, struct canvas *canvas, struct rect row,
                       const char *text)
{
    const struct style plain = look_text(look, ROLE_PANEL_TEXT, ROLE_PANEL);
    canvas_fill(canvas, row, ' ', plain);
    canvas_label(canvas, row, ALIGN_CENTRE, text, style_with(plain, STYLE_BOLD));
}

/* The keys that choose go beside the heading, or else under the list, or else nowhere. */
static void draw_heading(const struct app *app, struct canvas *canvas, struct rect list)
{
    struct buffer keys = {0};
    struct buffer heading = {0};
    buffer_printf(&keys, "%s %s", app_key_label(app, TETRIS_ACTION_LEFT).text,
                  app_key_label(app, TETRIS_ACTION_RIGHT).text);
    buffer_add(&heading, _("Bot"));
    const int width = text_width(buffer_text(&keys));
    if (text_width(_("Bot")) + 1 + width <= list.width) {
        buffer_join(&heading, " ", buffer_text(&keys));
    } else if (width <= list.width) {
        draw_title(&app->look, canvas, rect_row(list, list.height), buffer_text(&keys));
    }
    draw_title(&app->look, canvas, rect_row(list, -1), buffer_text(&heading));
    buffer_free(&heading);
    buffer_free(&keys);
}

void strength_draw(const struct app *app, struct canvas *canvas, struct rect area)
{
    const struct rect list = list_of(area);
    const struct style plain = look_text(&app->look, ROLE_PANEL_TEXT, ROLE_PANEL);
    struct buffer text = {0};
    const char *gap = list.width >= ROOMY_WIDTH ? " " : "";
    draw_heading(app, canvas, list);
    for (int i = 0; i < STRENGTH_COUNT; i++) {
        const struct style style = i == chosen(app) ? look_selection(&app->look) : plain;
        buffer_truncate(&text, 0);
        buffer_printf(&text, "%s%s%s", i == chosen(app) ? "▶" : " ", gap,
                      _(strength_choices[i].label));
        canvas_fill(canvas, rect_row(list, i), ' ', style);
        canvas_label(canvas, rect_row(list, i), ALIGN_LEFT, buffer_text(&text), style);
    }
    buffer_free(&text);
}

void strength_step(struct app *app, int step)
{
    settings_set_number(app, TETRIS_SETTING_STRENGTH, wrap_int(chosen(app) + step, STRENGTH_COUNT));
}

bool strength_point(struct app *app, const struct mouse_event *mouse, struct rect area)
{
    const struct rect list = list_of(area);
    const bool picks = mouse_is_click(mouse) && rect_contains(list, mouse->at);
    if (picks) {
        settings_set_number(app, TETRIS_SETTING_STRENGTH, mouse->at.y - list.y);
    }
    return picks;
}
