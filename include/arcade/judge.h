/*
 * Takes players' finished games to the tables, and out of them again. Filing a result twice changes
 * nothing, and a log is noted in filed.cfg only after it has been filed, so whatever a crash or a
 * full disk cuts short is done the next time.
 */
#ifndef ARCADE_JUDGE_H
#define ARCADE_JUDGE_H

#include "arcade/visitor.h"

/* False if a result could not be filed. `news` gets a line on the last game that is worth one. */
bool judge_replays(const struct arcade *arcade, const struct visitor *visitor, struct error *news);

/*
 * These are the owner's, and leave another home in use. `count` gets the number of entries that
 * went. What has been removed is never filed again.
 */

/* The player's next best takes the result's place. */
bool judge_remove_result(const struct arcade *arcade, const char *id, int *count,
                         struct error *error);
/* All that the player has done so far. */
bool judge_remove_player(const struct arcade *arcade, const struct player *player, int *count,
                         struct error *error);

/* Gives every player of an arcade in format 1 their filed.cfg, once. It too changes the home. */
void judge_upgrade(const struct arcade *arcade);

#endif
