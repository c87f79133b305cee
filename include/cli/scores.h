/* --scores: the hall of fame as text or JSON. */
#ifndef CLI_SCORES_H
#define CLI_SCORES_H

#include "cli/arguments.h"

enum status scores_run(const struct invocation *invocation, struct error *error);

#endif
