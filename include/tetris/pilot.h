/*
 * The bot at a seat. It is shown what a player sees, thinks in slices of well under a millisecond
 * so that no key waits, and plays through ordinary moves at a steady pace. It reads no clock.
 */
#ifndef TETRIS_PILOT_H
#define TETRIS_PILOT_H

#include <stdbool.h>

#include "base/millis.h"
#include "core/seat.h"
#include "tetris/bot/bot.h"
#include "tetris/rules/state.h"

enum {
    WEAKEST_PILOT = 1,
    STRONGEST_PILOT = 5
};

/* How well and how fast it plays. */
struct temper {
    struct effort effort;
    millis piece_time; /* the least that it takes over a piece */
    millis key_gap;
};

/* Beyond the strongest opponent: its keys take no time. */
extern const struct temper full_strength;

struct pilot;

struct pilot *pilot_create(int strength);
struct pilot *pilot_create_with(struct temper temper, const struct weights *weights);
void pilot_destroy(struct pilot *pilot);
/* Call it when the pilot is put in front of another game, or the same one after an undo. */
void pilot_reset(struct pilot *pilot);

/*
 * Thinks for a slice, or makes the move that is due at the seat's present time. Returns the game
 * time at which to call it again: the present while it has more to think, NEVER if the game is not
 * running. Calling it early or late does no harm.
 */
millis pilot_drive(struct pilot *pilot, struct seat *seat);

/*
 * Thinks for a slice about the falling piece of a running game. Returns true, at once after the
 * first time, when `plan` says where it would put it.
 */
bool pilot_advise(struct pilot *pilot, const struct tetris *game, struct plan *plan);

/* Plays in game time alone, starting the game if need be, until it has `pieces` or is over. */
void pilot_play(struct pilot *pilot, struct seat *seat, int pieces);

#endif
