/* Everything that is wrong with a set of config files. A zeroed struct has no problems. */
#ifndef STORE_PROBLEMS_H
#define STORE_PROBLEMS_H
#include <stdbool.h>

#include "base/buffer.h"

enum {
    PROBLEMS_SHOWN = 100 /* of each kind; further ones are only counted */
};

struct problems {
    struct buffer text; /* one safe line for each, "FILE:LINE: what" */
    int errors;
    int warnings;
};

/* `line` may be untrusted. */
void problems_add_error(struct problems *problems, const char *line);
void problems_add_warning(struct problems *problems, const char *line);

#endif
