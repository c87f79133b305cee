/* Counts down the seconds that a mode asks for before its game. It only counts. */
#ifndef TETRIS_COUNTDOWN_H
#define TETRIS_COUNTDOWN_H

#include <stdbool.h>

#include "base/millis.h"
#include "session/scene.h"

struct countdown {
    millis length;
    millis ends_at; /* in real time; NEVER while a pause or a menu holds it back */
};

struct countdown countdown_start(millis length, millis now);
/* A countdown that was `held` starts again from the top. Returns whether it has run out. */
bool countdown_advance(struct countdown *countdown, millis now, bool held);
/* The seconds to show, or 0 if the scene has no countdown. */
int countdown_left(const struct countdown *countdown, const struct scene *scene);
/* When that number next changes, or NEVER. */
millis countdown_deadline(const struct countdown *countdown, millis now);

#endif
