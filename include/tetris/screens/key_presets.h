/* Sets all the keys at once, to those of another game or of vi. */
#ifndef TETRIS_SCREENS_KEY_PRESETS_H
#define TETRIS_SCREENS_KEY_PRESETS_H

struct session;

void key_presets_open(struct session *session);

#endif
