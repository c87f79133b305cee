/* Starts games of practice from positions that the player or a drill has chosen. */
#ifndef TETRIS_TRAINING_PRACTICE_H
#define TETRIS_TRAINING_PRACTICE_H

#include "core/header.h"
#include "tetris/rules/position.h"

struct session;

/* The practice mode, unranked, from `position`. The caller frees it. */
struct header practice_header(const struct session *session, const struct position *position);

/* Plays a game with this header and a seed of its own, or says why it cannot. Frees `header`. */
void practice_play(struct session *session, struct header *header);

/* Plays from `position`, and so does every new game until a mode is chosen. */
void practice_from(struct session *session, const struct position *position);

#endif
