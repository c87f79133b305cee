/* Options, with a place to try the handling and a word on what the terminal reports. */
#ifndef TETRIS_TRAINING_HANDLING_TEST_H
#define TETRIS_TRAINING_HANDLING_TEST_H

#include "session/session.h"

void handling_test_open(struct session *session);

/* The same test, under all the settings for held keys and no others. */
void handling_test_open_handling(struct session *session);

#endif
