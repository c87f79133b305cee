/* Turns what the player asks for, by key or by mouse, into moves. */
#ifndef MINES_PLAY_H
#define MINES_PLAY_H

#include "base/geometry.h"
#include "session/session.h"

/* Opens a covered cell, dealing the mines around it if it is the first; on a number, chords. */
void mines_play_open(struct session *session, struct point at);
/* The same for the left button, which may be set not to chord. */
void mines_play_click(struct session *session, struct point at);

void mines_play_chord(struct session *session, struct point at);
/* Steps from no mark to a flag, to a question mark if those are on, and back. */
void mines_play_mark(struct session *session, struct point at);

#endif
