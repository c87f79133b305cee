/* What ctetris keeps in app->front: the state of the screen, which is no part of the game. */
#ifndef TETRIS_FRONT_H
#define TETRIS_FRONT_H

#include "base/millis.h"
#include "tetris/countdown.h"
#include "tetris/hard_drop.h"
#include "tetris/steering.h"
#include "tetris/training/handling_test.h"
#include "tetris/training/hint_and_demo.h"
#include "tetris/versus/match.h"
#include "tetris/view/callout.h"
#include "tetris/view/training_panel.h"

struct tetris_front {
    struct steering steering;
    struct drop_key drop_key;
    struct countdown countdown;
    struct trial trial;
    struct callout callout;
    struct coach coach;
    struct tutor tutor;
    struct versus versus;
    struct remote *remote; /* the other person, in the lobby or in a match; or NULL */
    millis flash_ends;     /* in real time; NEVER while no rows are lit */
};

#endif
