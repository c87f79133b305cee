/*
 * Takes a player's finished games to the host's tables. It believes nothing but the log, which it
 * replays. A replay is made read-only once it has been judged, so whatever a crash or a full disk
 * cuts short is done the next time, and a result that the owner has removed stays out.
 */
#ifndef ARCADE_JUDGE_H
#define ARCADE_JUDGE_H

#include "arcade/visitor.h"

/* `news` gets a line about the last game that is worth one. False if a result could not be filed.
 */
bool judge_replays(const struct arcade *arcade, const struct visitor *visitor, struct error *news);

#endif
