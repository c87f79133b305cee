/* Gives the terminal back if the program crashes. */
#ifndef TERM_CRASH_HANDLER_H
#define TERM_CRASH_HANDLER_H

#include <termios.h>

/*
 * From now on a fatal signal first writes `reset_sequence` to `output`, reads input up to the last
 * of `replies` device attribute replies, and restores `modes`.
 */
void crash_handler_arm(int output, const struct termios *modes, const char *reset_sequence,
                       int replies);
void crash_handler_disarm(void);

#endif
