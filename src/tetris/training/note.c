#include "tetris/training/note.h"

#include "base/language.h"

void note_clear(struct note *note)
{
    buffer_free(&note->heading);
    buffer_free(&note->text);
    *note = (struct note){.outline.kind = BLOCK_NONE};
}

static const char *const reasons[] = {
    [FLAW_BURIED_GARBAGE] = N_("It buries the next hole of the garbage."),
    [FLAW_BLOCKED_WELL] = N_("It blocks the well."),
    [FLAW_WASTED_T] = N_("It wastes a T that could spin."),
    [FLAW_HOLE] = N_("It leaves a hole."),
    [FLAW_MISSED_CLEAR] = N_("It misses a clear."),
    [FLAW_ROUGH] = N_("It makes the stack rougher."),
    [FLAW_NEXT_PIECES] = N_("It leaves no good place for the next pieces."),
};

void review_note_write(const struct review_note *review_note, struct note *note)
{
    const struct mistake *shown = review_note->shown;
    if (shown == NULL) {
        buffer_add(&note->heading, _("Review the game"));
        buffer_add(&note->text, _("Looking..."));
        return;
    }
    buffer_printf(&note->heading, _("Piece %d"), shown->number);
    note->outline = shown->better.piece;
    if (review_note->shows_better) {
        buffer_printf(&note->text,
                      _("The bot puts the %c on the outline.\n\nt takes over from here."),
                      block_letter(shown->better.piece.kind));
    } else {
        note->played = shown->played.piece;
        buffer_printf(&note->text,
                      _("Your %c is the dim one. %s\n\nThe outline is the bot's move."),
                      block_letter(shown->played.piece.kind), _(reasons[shown->flaw]));
    }
}
