/* The names that are allowed in some place, for looking one up and for helping with a wrong one. */
#ifndef STORE_NAMES_H
#define STORE_NAMES_H
#include "base/buffer.h"

enum {
    NAMES_LIMIT = 80
};

/* A zeroed struct is empty. The strings are borrowed. */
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
