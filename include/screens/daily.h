/* The daily challenge: its activity, and the dialog with the player's result and streak. */
#ifndef SCREENS_DAILY_H
#define SCREENS_DAILY_H

#include <stdbool.h>

#include "core/daily.h"
#include "session/game.h"

struct session;

/* Starts today's, or continues the first attempt at it. It reads files. */
void daily_play(struct session *session);
/* The activity of a game whose header says that it is a challenge. */
struct activity daily_activity(void);

/* Appends the line to share, for a first attempt that has ended. */
void daily_write_result(const char *program, const struct daily_standing *standing,
                        struct buffer *out);
/* Adds the note that says when the next one comes. */
void daily_add_next(struct page *page);
void daily_open(struct session *session);

#endif
