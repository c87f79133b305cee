/* cmines --odds: the chance of a mine in every covered cell of a position. */
#ifndef MINES_CLI_ODDS_H
#define MINES_CLI_ODDS_H
#include "base/error.h"
#include "cli/arguments.h"

enum exit_status mines_odds_run(const struct invocation *invocation, struct error *error);

#endif
