/* Tetris behind the interface that seats and logs use. Its state is a struct tetris. */
#ifndef TETRIS_RULES_RULES_H
#define TETRIS_RULES_RULES_H

#include "core/rules.h"
#include "core/seat.h"
#include "tetris/rules/state.h"

extern const struct rules tetris_rules;

/* The state of a seat that plays by these rules. In a match's replay, the player's present round.
 */
const struct tetris *tetris_of(const struct seat *seat);

#endif
