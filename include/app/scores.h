/* The command --scores. */
#ifndef APP_SCORES_H
#define APP_SCORES_H
#include "app/arguments.h"
#include "base/error.h"

/* Prints every table of the hall of fame, as text or with --json as one object. */
enum status scores_print(const struct invocation *invocation, struct error *error);

#endif
