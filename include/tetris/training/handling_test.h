/* The Handling page of Options, with a place to try it and a word on what the terminal reports. */
#ifndef TETRIS_TRAINING_HANDLING_TEST_H
#define TETRIS_TRAINING_HANDLING_TEST_H

#include "session/session.h"

void handling_test_open(struct session *session);

/* Opens Options on that page. */
void handling_test_open_handling(struct session *session);

#endif
