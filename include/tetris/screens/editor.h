/* Edits the field, the queue and the hold of the current game, and then practises from there. */
#ifndef TETRIS_SCREENS_EDITOR_H
#define TETRIS_SCREENS_EDITOR_H

struct session;

void editor_open(struct session *session);

#endif
