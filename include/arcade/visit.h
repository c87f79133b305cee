/* One visitor's time at the terminal: the lobby and the games by turns, until they leave. */
#ifndef ARCADE_VISIT_H
#define ARCADE_VISIT_H

#include "arcade/visitor.h"

/*
 * Speaks the language that the visitor has chosen. One who has chosen none keeps the setting that
 * they had as a guest. Returns any news of the settings' file.
 */
struct error visit_take_language(const struct visitor *visitor, int guests_choice);
/* With a `arcade_game` it is that game alone. A failure, even a polite one, comes with its line. */
bool visit_run(struct arcade *arcade, struct visitor *visitor,
               const struct arcade_game *arcade_game, struct error *error);

#endif
