/* What is wrong with a set of config files, and help with a name that is not allowed. */
#ifndef STORE_PROBLEMS_H
#define STORE_PROBLEMS_H
#include <stdbool.h>

#include "base/buffer.h"

enum {
    PROBLEMS_SHOWN = 100 /* of each kind; further ones are only counted */
};

/* A zeroed struct has none. */
struct problems {
    struct buffer text; /* one safe line for each, "FILE:LINE: what" */
    int errors;
    int warnings;
};

/* `line` may be untrusted. */
void problems_add_error(struct problems *problems, const char *line);
void problems_add_warning(struct problems *problems, const char *line);

enum {
    NAMES_LIMIT = 112
};

/* The names that are allowed in some place. A zeroed struct is empty. The strings are borrowed. */
struct names {
    const char *items[NAMES_LIMIT];
    int count;
};

void names_add(struct names *names, const char *name);
/* The index of `name` in any letter case, or -1. */
int names_find(const struct names *names, const char *name);
/* The name that `misspelt` is a few slips away from, or NULL. */
const char *names_nearest(const struct names *names, const char *misspelt);
/* Appends "a, b, c". */
void names_write(const struct names *names, struct buffer *out);

#endif
