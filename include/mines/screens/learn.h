/* The list of lessons, with a tick beside each that is finished. */
#ifndef MINES_SCREENS_LEARN_H
#define MINES_SCREENS_LEARN_H

#include "mines/front.h"

void mines_learn_open(struct session *session, struct mines_front *front);

#endif
