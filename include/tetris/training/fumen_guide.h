/* The activity that follows a fumen's pages: each page's piece is outlined, and must go there. */
#ifndef TETRIS_TRAINING_FUMEN_GUIDE_H
#define TETRIS_TRAINING_FUMEN_GUIDE_H

#include <stdbool.h>

#include "session/activity.h"
#include "tetris/training/note.h"

/*
 * For a game from the position of that fumen, which has been checked. It writes in `note`, which is
 * the front's. A fumen of one page needs no guide, and gives BY_HEADER.
 */
struct activity fumen_guide_activity(const char *text, size_t length, struct note *note);
/* The same for what --fumen names. */
struct activity fumen_guide_of_source(const char *source, struct note *note);

bool fumen_guide_is_on(struct activity activity);
/* Only while it is. */
void fumen_guide_turn_page(struct session *session, int step);

#endif
