/* What a visitor may ask for after `ssh host`. The words are never given to a shell. */
#ifndef ARCADE_CLI_REQUEST_H
#define ARCADE_CLI_REQUEST_H

#include "arcade/visitor.h"
#include "cli/arguments.h"

enum exit_status request_serve(struct arcade *arcade, struct visitor *visitor, struct error *error);

#endif
