/* One visitor's time at the terminal: the lobby and the games by turns, until they leave. */
#ifndef ARCADE_STAY_H
#define ARCADE_STAY_H

#include "arcade/visitor.h"

/* With a `cabinet` it is that game alone. A failure, even a polite one, comes with its line. */
bool stay_run(struct arcade *arcade, struct visitor *visitor, const struct cabinet *cabinet,
              struct error *error);

#endif
