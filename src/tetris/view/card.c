#include "tetris/view/card.h"

#include "base/buffer.h"
#include "base/number.h"
#include "tetris/rules/well.h"
#include "tetris/spec.h"
#include "ui/dialog_view.h"

enum {
    CARD_WIDTH = 32, /* at most; a small well makes it narrower */
    ROWS_EACH_END = CARD_EXTRA_ROWS / 2,
    PROMPT_ROWS = 2, /* with the blank one under it */
};

struct rect tetris_card_body(struct rect well, int lines)
{
    return rect_centre(well, (struct size){min_int(well.width, CARD_WIDTH), lines});
}

/* The walls of the smallest well are a card's sides. A wider card needs a frame of its own. */
static void draw_paper(const struct look *look, struct canvas *canvas, struct rect card)
{
    if (card.width > WELL_WIDTH * TETRIS_GLYPH_WIDTH) {
        panel_draw(canvas, rect_inset(card, -1, 0), "", look);
        return;
    }
    const struct style plain = look_text(look, ROLE_PANEL_TEXT, ROLE_PANEL);
    canvas_fill(canvas, card, ' ', plain);
    if (look->depth != DEPTH_RICH) {
        /* The card's paper may be the same as the well's. */
        canvas_fill(canvas, rect_row(card, 0), L'─', plain);
        canvas_fill(canvas, rect_row(card, card.height - 1), L'─', plain);
    }
}

void tetris_card_draw(const struct app *app, struct canvas *canvas, struct rect body,
                      const char *heading, const char *prompt_format)
{
    const struct style plain = look_text(&app->look, ROLE_PANEL_TEXT, ROLE_PANEL);
    struct rect card = rect_inset(body, 0, -ROWS_EACH_END);
    if (prompt_format == NULL) {
        card.height -= PROMPT_ROWS;
    }
    draw_paper(&app->look, canvas, card);
    canvas_label(canvas, rect_row(card, 1), ALIGN_CENTRE, heading, style_with(plain, STYLE_BOLD));
    if (prompt_format == NULL) {
        return;
    }
    struct buffer prompt = {0};
    buffer_printf(&prompt, prompt_format, app_key_label(app, TETRIS_ACTION_HARD_DROP).text);
    canvas_label(canvas, rect_row(card, card.height - PROMPT_ROWS), ALIGN_CENTRE,
                 buffer_text(&prompt),
                 style_with(look_text(&app->look, ROLE_ACCENT, ROLE_PANEL), STYLE_BOLD));
    buffer_free(&prompt);
}
