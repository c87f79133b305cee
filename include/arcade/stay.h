/* One visitor's time at the terminal: the lobby and the games by turns, until they leave. */
#ifndef ARCADE_STAY_H
#define ARCADE_STAY_H

#include "arcade/visitor.h"

/*
 * Speaks the language that the visitor has chosen. One who has chosen none keeps the setting that
 * they had as a guest. Returns any news of the settings' file.
 */
struct error stay_take_language(const struct visitor *visitor, int guests_choice);
/* With a `cabinet` it is that game alone. A failure, even a polite one, comes with its line. */
bool stay_run(struct arcade *arcade, struct visitor *visitor, const struct cabinet *cabinet,
              struct error *error);

#endif
