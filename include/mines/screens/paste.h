/* Plays a pasted board ID, link or position. */
#ifndef MINES_SCREENS_PASTE_H
#define MINES_SCREENS_PASTE_H

struct session;

void mines_paste_open(struct session *session);

#endif
