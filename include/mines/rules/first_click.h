/* Where a logged game began. */
#ifndef MINES_RULES_FIRST_CLICK_H
#define MINES_RULES_FIRST_CLICK_H

#include <stdbool.h>

#include "base/geometry.h"
#include "core/log.h"

/* Finds the first cell that a click opened, for a click on a flag opens nothing. */
bool mines_first_click(const struct log *log, struct size size, struct point *at);

#endif
