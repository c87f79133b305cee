#include "mines/message.h"

#include "base/buffer.h"
#include "base/language.h"
#include "base/number.h"
#include "mines/front.h"
#include "ui/text.h"

static void write_headline(const struct app *app, struct buffer *out)
{
    const struct minefield *field = mines_field(app);
    if (field->phase == PHASE_WON) {
        buffer_printf(out, _("You won in %s seconds"), number_seconds(field->time).text);
    } else if (field->phase == PHASE_LOST) {
        buffer_add(out, _("You lost"));
    }
    if (phase_is_over(field->phase) && !seat_is_ranked(&app->match.seat)) {
        buffer_add(out, _(" (unranked)"));
    }
}

static void write_detail(const struct minefield *field, const struct mines_layout *layout,
                         struct buffer *out)
{
    const struct rect view = layout->view;
    if (layout->arrow_count > 0) {
        buffer_printf(out, _("Columns %d-%d of %d, rows %d-%d of %d"), view.x + 1,
                      view.x + view.width, field->sight.size.width, view.y + 1,
                      view.y + view.height, field->sight.size.height);
    } else if (phase_is_over(field->phase)) {
        buffer_add(out, _("Click the face for a new game"));
    } else if (!minefield_is_dealt(field)) {
        buffer_add(out, _("The first cell is always safe"));
    }
}

void mines_draw_message(const struct app *app, struct canvas *canvas,
                        const struct mines_layout *layout)
{
    const struct style style = look_text(&app->look, ROLE_TEXT, ROLE_BACKGROUND);
    struct rect rest = layout->message;
    struct buffer text = {0};
    write_headline(app, &text);
    const int rows = canvas_paragraph(canvas, rest, ALIGN_CENTRE, buffer_text(&text),
                                      style_with(style, STYLE_BOLD));
    rest.y += rows;
    rest.height -= rows;

    buffer_truncate(&text, 0);
    write_detail(mines_field(app), layout, &text);
    if (text_wrapped_height(buffer_text(&text), rest.width) <= rest.height) {
        canvas_paragraph(canvas, rest, ALIGN_CENTRE, buffer_text(&text), style);
    }
    buffer_free(&text);
}
