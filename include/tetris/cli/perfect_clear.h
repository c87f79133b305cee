/* ctetris --perfect-clear: for how many queues of a pattern a field can be emptied. */
#ifndef TETRIS_CLI_PERFECT_CLEAR_H
#define TETRIS_CLI_PERFECT_CLEAR_H

#include "cli/arguments.h"

enum exit_status tetris_perfect_clear_run(const struct invocation *invocation, struct error *error);

#endif
