/*
 * How much the whole arcade takes on the disk. A count of a large one is slow, so the last is kept
 * in usage.cfg, and the sessions take turns to renew it in a thousandth of their time.
 */
#ifndef ARCADE_STORE_USAGE_H
#define ARCADE_STORE_USAGE_H

#include <stdbool.h>

#include "core/parameter.h"

/* Counts again if that is due. In a `hurry` it does so only if the last count was quick. */
void usage_renew(bool hurry);
bool usage_is_at_limit(const struct values *limits);

#endif
