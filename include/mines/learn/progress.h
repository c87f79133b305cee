/*
 * What the player has learnt. It is kept in two settings, each a list of words, so it is
 * remembered like any other.
 */
#ifndef MINES_LEARN_PROGRESS_H
#define MINES_LEARN_PROGRESS_H

#include <stdbool.h>

#include "mines/solver/pattern.h"
#include "store/config.h"

struct session;

bool progress_has_finished(const struct config *config, const char *lesson);
void progress_note_finished(struct session *session, const char *lesson);

enum {
    STREAK_LIMIT = 3
};

/* How many of their own mistakes of that kind they have mended in a row, up to the limit. */
int progress_streak(const struct config *config, enum pattern pattern);
void progress_note_answer(struct session *session, enum pattern pattern, bool right);

/* Serves as the game's `merge_progress`. */
bool progress_merge(int setting, struct setting_versions versions, struct buffer *out);

#endif
