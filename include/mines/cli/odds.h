/* cmines --odds: the chance of a mine in every covered cell of a position. */
#ifndef MINES_CLI_ODDS_H
#define MINES_CLI_ODDS_H
#include "base/error.h"
#include "cli/arguments.h"

/* Whether the command is --odds and only its position will tell the size of the field. */
bool mines_odds_sets_size(const struct arguments *arguments);
enum status mines_odds_run(const struct invocation *invocation, struct error *error);

#endif
