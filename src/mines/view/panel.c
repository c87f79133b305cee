#include "mines/view/panel.h"

#include "base/language.h"
#include "mines/field.h"
#include "mines/view/stats_text.h"

static void draw_row(struct canvas *canvas, const struct look *look, struct rect row,
                     const char *label, struct numeral value)
{
    const struct style style = look_text(look, ROLE_TEXT, ROLE_BACKGROUND);
    canvas_label(canvas, row, ALIGN_LEFT, label, style);
    canvas_label(canvas, row, ALIGN_RIGHT, value.text, style_with(style, STYLE_BOLD));
}

void mines_draw_panel(const struct mines_front *front, const struct scene *scene,
                      struct canvas *canvas, const struct look *look, struct rect rect)
{
    const struct minefield *field = own_field(scene->seat);
    const bool over = phase_is_over(field->phase);
    int row = 0;
    draw_row(canvas, look, rect_row(rect, row++), _("Time"),
             over ? number_seconds(field->time) : number_plain(field->time / MILLIS_PER_SECOND));
    draw_row(canvas, look, rect_row(rect, row++), _("Clicks"),
             number_plain(clicks_total(field->clicks)));
    if (!scene->replay) {
        draw_row(canvas, look, rect_row(rect, row++), _("Best"),
                 front->best.known ? number_seconds(front->best.time) : (struct numeral){"-"});
    }
    if (!over) {
        return;
    }
    row++;
    draw_row(canvas, look, rect_row(rect, row++), "3BV", stats_bbbv(&front->stats));
    draw_row(canvas, look, rect_row(rect, row++), "3BV/s", stats_speed(&front->stats));
    draw_row(canvas, look, rect_row(rect, row++), _("Efficiency"), stats_efficiency(&front->stats));
    if (field->phase == PHASE_LOST) {
        draw_row(canvas, look, rect_row(rect, row), _("Est. time"), stats_estimate(&front->stats));
    }
}
