/* --records: the hall of fame as text or JSON. */
#ifndef CLI_PRINT_RECORDS_H
#define CLI_PRINT_RECORDS_H

#include "cli/arguments.h"

enum exit_status records_run(const struct invocation *invocation, struct error *error);

#endif
