/* The activity in which the bot plays one game after another, until a key or a click. */
#ifndef TETRIS_TRAINING_DEMO_H
#define TETRIS_TRAINING_DEMO_H

#include "session/activity.h"
#include "tetris/training/note.h"

/* It writes its caption in `note`, which is the front's. */
struct activity demo_activity(struct note *note);

#endif
