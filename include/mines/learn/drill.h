/* Finds fresh positions in which the simplest step is the one that a lesson teaches. */
#ifndef MINES_LEARN_DRILL_H
#define MINES_LEARN_DRILL_H

#include <stdbool.h>

#include "base/random.h"
#include "mines/learn/exercise.h"

/* Follows the hints through one small random game. False if it met no such position. */
bool drill_try(enum goal goal, enum pattern pattern, struct random *random, struct exercise *found);

#endif
