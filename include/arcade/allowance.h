/* Keeps what one visitor stores within their share of the disk. */
#ifndef ARCADE_ALLOWANCE_H
#define ARCADE_ALLOWANCE_H

#include "arcade/visitor.h"

enum allowance_state {
    ALLOWANCE_KEPT,
    ALLOWANCE_TRIMMED, /* old games have made way */
    ALLOWANCE_SPENT,   /* that was not enough: the game in play is too long */
};

/* In bytes: the owner's limit, or in a full arcade what the visitor has now, and 100 kB at least.
 */
int64_t allowance_of(const struct arcade *arcade, const struct visitor *visitor);
/* Removes the oldest games: plain replays, then the replays of records, then unfinished ones. */
enum allowance_state allowance_enforce(const struct arcade *arcade, const struct visitor *visitor,
                                       int64_t allowance);

#endif
