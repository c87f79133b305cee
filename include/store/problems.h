/* Everything that is wrong with a set of config files. A zeroed struct has no problems. */
#ifndef STORE_PROBLEMS_H
#define STORE_PROBLEMS_H

#include "base/buffer.h"

struct problems {
    struct buffer text; /* one safe line for each, "FILE:LINE: what" */
    int errors;         /* the rest are warnings */
};

#endif
