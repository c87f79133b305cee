#include "tetris/training/note.h"

void note_clear(struct note *note)
{
    buffer_free(&note->heading);
    buffer_free(&note->text);
    *note = (struct note){.outline.kind = BLOCK_NONE};
}
