/* Keeps what one visitor stores within their share of the disk. */
#ifndef ARCADE_ALLOWANCE_H
#define ARCADE_ALLOWANCE_H

#include "arcade/visitor.h"

enum allowance_state {
    ALLOWANCE_KEPT,
    ALLOWANCE_TRIMMED, /* old games have made way */
    ALLOWANCE_SPENT,   /* that was not enough: the game in play is too long */
};

/* The owner's limit, or while the whole arcade is at its own, what the visitor has now. In bytes.
 */
int64_t allowance_of(const struct arcade *arcade, const struct visitor *visitor);
/* Removes the oldest replays first, then those of the player's records, and then unfinished games.
 */
enum allowance_state allowance_enforce(const struct arcade *arcade, const struct visitor *visitor,
                                       int64_t allowance);

#endif
