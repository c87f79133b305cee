/* What ctetris keeps beside its seats: the state of the keys, the screen and any match. */
#ifndef TETRIS_FRONT_H
#define TETRIS_FRONT_H

#include "tetris/animation.h"
#include "tetris/best.h"
#include "tetris/countdown.h"
#include "tetris/hard_drop.h"
#include "tetris/steering.h"
#include "tetris/title/mode_picker.h"
#include "tetris/training/hint_and_demo.h"
#include "tetris/versus/match.h"
#include "tetris/view/training_panel.h"

struct tetris_front {
    struct steering steering;
    struct hard_drop hard_drop;
    struct countdown countdown;
    struct animation animation;
    enum title_focus focus;
    struct best best;
    struct training_panel panel;
    struct hint_and_demo bot;
    struct match match;
    /* The sockets that --host and --join name, until the first game has acted on them; or NULL. */
    const char *host_at;
    const char *join_at;
};

#endif
