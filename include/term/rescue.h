/* Gives the terminal back if the program crashes. */
#ifndef TERM_RESCUE_H
#define TERM_RESCUE_H

#include <termios.h>

/*
 * From now on a fatal signal first writes `farewell` to `output`, reads input up to the last of
 * `replies` device attribute replies, and restores `modes`.
 */
void rescue_arm(int output, const struct termios *modes, const char *farewell, int replies);
void rescue_disarm(void);

#endif
