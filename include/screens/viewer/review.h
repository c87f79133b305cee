/* A review: the replay stops at each of its marks, and the game says what happened there. */
#ifndef SCREENS_VIEWER_REVIEW_H
#define SCREENS_VIEWER_REVIEW_H

#include "screens/viewer/playback.h"

struct session;

/* To the next mark or, with `back`, the one before. Past the last it goes round. */
void viewer_review_step(struct viewer *viewer, struct session *session, bool back);

/* To the next sentence about the present mark, or else to the next mark. */
void viewer_review_go_on(struct viewer *viewer, struct session *session);

/* Opens the review that is waiting, once the game has found a mark or knows that there is none. */
void viewer_review_begin_when_ready(struct viewer *viewer, struct session *session);

#endif
