/* Marks a move that was made in an exercise. */
#ifndef MINES_LEARN_ANSWER_H
#define MINES_LEARN_ANSWER_H

#include "core/move.h"
#include "mines/aids/explanation.h"
#include "mines/learn/exercise.h"

enum answer {
    ANSWER_HARMLESS, /* it may stand, but is not what was asked for */
    ANSWER_RIGHT,
    ANSWER_WRONG, /* and to be taken back */
};

/* `before` is the position in which `move` was made. Only a wrong answer adds to `why`. */
enum answer answer_check(const struct exercise *exercise, const struct sight *before,
                         struct move move, struct explanation *why);

#endif
