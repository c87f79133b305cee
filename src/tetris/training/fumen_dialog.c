#include "tetris/training/fumen_dialog.h"

#include <string.h>

#include "base/language.h"
#include "base/number.h"
#include "tetris/formats/fumen_position.h"
#include "tetris/rules/rules.h"

static void build(const struct session *session, struct screen *screen)
{
    (void)session;
    const char *fumen = screen->state;
    struct page *page = &screen->dialog.page;
    const int width = max_int(page->wrap, 1);
    dialog_set_title(&screen->dialog, _("Fumen"));
    for (size_t at = 0; at < strlen(fumen); at += (size_t)width) {
        page_add(page, LINE_HEADING, "%.*s", width, fumen + at);
    }
    page_add_gap(page);
    page_add(page, LINE_NOTE, "%s",
             _("It is on the clipboard if your terminal allows that, and is printed when you "
               "quit."));
    dialog_add_button(&screen->dialog, N_("Close"), BUTTON_CLOSE);
}

static const struct screen_type fumen_screen = {.build = build};

/* The queue is cut to the previews, or an export would tell what the mode keeps hidden. */
static struct position visible_position(const struct tetris *game)
{
    struct position position = tetris_position(game);
    const bool queued_again = game->has_piece && position.piece.kind == BLOCK_NONE;
    position.queue.count = game->mode.previews + queued_again;
    return position;
}

void fumen_dialog_open(struct session *session)
{
    const struct position position = visible_position(tetris_of(&session->seat));
    struct buffer fumen = {0};
    struct error error;
    if (!fumen_position_write(&position, &fumen, &error)) {
        session_notify(session, "%s", error.message);
        return;
    }
    session_copy(session, buffer_text(&fumen));
    buffer_printf(&session->exit_text, "%s\n", buffer_text(&fumen));
    session_open_screen(session, &fumen_screen, buffer_take(&fumen));
}
