/* What cmines keeps beside the game itself: the cursor, the mouse and the aids. */
#ifndef MINES_FRONT_H
#define MINES_FRONT_H

#include <stdbool.h>

#include "mines/aids/aids.h"
#include "mines/aids/second_chance.h"
#include "mines/learn/mistakes.h"
#include "mines/mouse.h"
#include "mines/rules/figures.h"
#include "mines/scores/best_time.h"
#include "mines/view/finale.h"
#include "mines/view/layout.h"

struct mines_front {
    struct cursor cursor;
    struct pointer pointer;
    struct aids aids;
    struct mistakes mistakes; /* that are being looked for, while `seeks_mistakes` */
    bool seeks_mistakes;
    struct first_click first_click;
    struct finale finale;
    struct best_time best;
    /* Of a game that is over. A large field takes too long to work them out for each frame. */
    struct mines_figures figures;
};

#endif
