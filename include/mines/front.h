/* What cmines keeps beside the game itself: the cursor, the mouse and the aids. */
#ifndef MINES_FRONT_H
#define MINES_FRONT_H

#include <stdbool.h>

#include "mines/aids/aids.h"
#include "mines/aids/second_chance.h"
#include "mines/learn/mistakes.h"
#include "mines/mouse.h"
#include "mines/records/best_time.h"
#include "mines/rules/stats.h"
#include "mines/view/end_animation.h"
#include "mines/view/layout.h"

struct mines_front {
    struct cursor cursor;
    struct pointer pointer;
    struct aids aids;
    struct mistakes mistakes; /* that are being looked for, while `seeks_mistakes` */
    bool seeks_mistakes;
    struct first_click first_click;
    struct end_animation end_animation;
    struct best_time best;
    /* Of a game that is over. A large field takes too long to work them out for each frame. */
    struct mines_stats stats;
};

#endif
