/* The dialog that changes the length and the start of the current mode. It is remembered. */
#ifndef TETRIS_SCREENS_MODE_SETTINGS_H
#define TETRIS_SCREENS_MODE_SETTINGS_H

struct session;

void mode_settings_open(struct session *session);

#endif
