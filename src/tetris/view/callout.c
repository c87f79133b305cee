#include "tetris/view/callout.h"

#include "base/language.h"
#include "tetris/view/figures.h"
#include "ui/text.h"

enum {
    SHOWN_TIME = 2000
};

struct callout callout_start(const struct tetris *game)
{
    return (struct callout){.pieces = game->tally.pieces, .ends = NEVER};
}

void callout_advance(struct callout *callout, const struct tetris *game)
{
    const struct lock *lock = &game->last_lock;
    const bool notable = lock->clear.rows > 0 || lock->clear.spin != SPIN_NONE;
    if (game->tally.pieces > callout->pieces && notable && !figures_are_plain(&game->mode)) {
        callout->lock = *lock;
        callout->ends = lock->time + SHOWN_TIME;
    }
    if (game->time >= callout->ends) {
        callout->ends = NEVER;
    }
    callout->pieces = game->tally.pieces;
}

void callout_write_name(const struct lock *lock, struct buffer *out)
{
    static const char *const names[PIECE_CELLS] = {N_("SINGLE"), N_("DOUBLE"), N_("TRIPLE"),
                                                   N_("TETRIS")};
    if (lock->clear.spin == SPIN_MINI) {
        buffer_join(out, " ", _("MINI"));
    }
    if (lock->clear.spin != SPIN_NONE) {
        buffer_join(out, " ", _("T-SPIN"));
    }
    if (lock->clear.rows > 0) {
        buffer_join(out, " ", _(names[lock->clear.rows - 1]));
    }
}

/* Takes its rows from the top of `room`. */
static void add_line(const struct tetris_board *board, struct canvas *canvas, struct rect *room,
                     const char *text, int ink)
{
    const struct style style = style_with(look_text(board->look, ink, ROLE_BACKGROUND), STYLE_BOLD);
    const int rows = canvas_paragraph(canvas, *room, ALIGN_RIGHT, text, style);
    room->y += rows;
    room->height -= rows;
}

void callout_draw(const struct callout *callout, const struct tetris_board *board,
                  struct canvas *canvas)
{
    if (!callout_shows(callout)) {
        return;
    }
    const struct lock *lock = &callout->lock;
    struct rect room = board->layout.callout;
    if (lock->clear.back_to_back) {
        const bool fits = text_width(_("BACK-TO-BACK")) <= room.width;
        add_line(board, canvas, &room, fits ? _("BACK-TO-BACK") : "B2B", ROLE_ACCENT);
    }
    struct buffer name = {0};
    callout_write_name(lock, &name);
    add_line(board, canvas, &room, buffer_text(&name), ROLE_TEXT);
    buffer_free(&name);
    if (lock->clear.combo > 0) {
        struct buffer combo = {0};
        buffer_printf(&combo, _("COMBO %d"), lock->clear.combo);
        add_line(board, canvas, &room, buffer_text(&combo), ROLE_ACCENT);
        buffer_free(&combo);
    }
    if (lock->clear.perfect) {
        add_line(board, canvas, &room, _("PERFECT CLEAR"), ROLE_ALERT);
    }
}
