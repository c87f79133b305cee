/* The rule parameters that a mode sets and a log's header stores. */
#ifndef TETRIS_RULES_MODE_H
#define TETRIS_RULES_MODE_H

#include <stdbool.h>

#include "base/error.h"
#include "core/header.h"
#include "core/parameter.h"

enum mode_parameter {
    MODE_LEVEL,
    MODE_GOAL,
    MODE_TARGET,
    MODE_PARAMETER_COUNT,
};

enum goal {
    GOAL_NONE, /* play until there is no room */
    GOAL_ROWS, /* win by clearing `target` rows */
};

struct mode {
    int level; /* to start at */
    enum goal goal;
    int target;
};

/* The fallbacks together are the classic game. Old logs rely on them: never change one. */
extern const struct parameter mode_parameters[MODE_PARAMETER_COUNT];

bool mode_read(struct mode *mode, const struct header *header, struct error *error);

#endif
