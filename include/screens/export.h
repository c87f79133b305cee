/* Writes the last finished game to a file that the player names. */
#ifndef SCREENS_EXPORT_H
#define SCREENS_EXPORT_H

struct session;

void export_open(struct session *session);

#endif
