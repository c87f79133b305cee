/* A line on standard error that says how far a long command has got, if a person is watching. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdbool.h>

#include "base/millis.h"

struct progress {
    bool wanted; /* standard error is a terminal */
    int width;   /* of the line that is showing */
    millis due;
};

struct progress progress_start(void);
/* Call it as often as you like: it writes a few times a second. */
void progress_show(struct progress *progress, int done, int total);
/* Wipes the line. */
void progress_finish(struct progress *progress);

#endif
