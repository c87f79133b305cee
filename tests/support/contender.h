/* One side of a match between two people, with no screen and no socket. */
#ifndef SUPPORT_CONTENDER_H
#define SUPPORT_CONTENDER_H
#include "tetris/net/peer.h"
#include "tetris/rules/match_rules.h"

enum {
    CONTENDER_BREAK = 1500 /* ms between rounds */
};

struct contender {
    struct peer peer;
    struct seat own;
    struct seat opponent;
    struct match_score score;
    millis starts_at; /* the real time at which the round's game time is 0 */
    millis break_ends;
};

/* A host plays the shipped versus mode with this seed. */
struct contender contender_host(uint64_t seed);
struct contender contender_join(void);
void contender_free(struct contender *side);

/* Does all that the front end would at `now`, but for the player's own moves. */
void contender_update(struct contender *side, millis now);
/* Whether the player can move. */
bool contender_is_running(const struct contender *side);
/* Drops the falling piece where it leaves the stack lowest and tidiest. */
void contender_place_well(struct contender *side);

#endif
