/* Keeps what one visitor stores within their share of the disk. */
#ifndef ARCADE_QUOTA_H
#define ARCADE_QUOTA_H

#include "arcade/visitor.h"

enum quota_state {
    QUOTA_KEPT,
    QUOTA_TRIMMED, /* old games have made way */
    QUOTA_SPENT,   /* that was not enough: the game in play is too long */
};

/* In bytes: the owner's limit, or in a full arcade what the visitor has now, at least 100 kB. */
int64_t quota_of(const struct arcade *arcade, const struct visitor *visitor);
/* Removes the oldest games: plain replays, then the replays of records, then unfinished ones. */
enum quota_state quota_enforce(const struct arcade *arcade, const struct visitor *visitor,
                               int64_t quota);

#endif
