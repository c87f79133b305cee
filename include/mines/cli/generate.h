/* The command --generate, which prints boards as game IDs. */
#ifndef MINES_CLI_GENERATE_H
#define MINES_CLI_GENERATE_H
#include "base/error.h"
#include "base/random.h"
#include "cli/arguments.h"
#include "mines/rules/setup.h"

enum exit_status mines_generate(const struct invocation *invocation, struct error *error);

/* Gives `board` a random start cell and new mines, dealt as the header `rules` says. */
bool mines_generate_one(struct mines_setup *board, const struct header *rules,
                        struct random *random, struct error *error);

#endif
