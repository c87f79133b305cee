/* The list of the modes that are drills. */
#ifndef TETRIS_SCREENS_DRILLS_H
#define TETRIS_SCREENS_DRILLS_H

struct session;

void drills_open(struct session *session);

#endif
