/* What nobody can foresee: the arcade's secret, codes and the names of passing files. */
#ifndef ARCADE_STORE_SECRET_H
#define ARCADE_STORE_SECRET_H

#include <stdbool.h>

#include "base/error.h"

enum {
    TOKEN_LIMIT = 32
};

struct token {
    char text[TOKEN_LIMIT + 1];
};

/* Small letters and digits that cannot be mistaken for one another, of five bits each. */
struct token token_make(int length);

/* Reads the secret from secret.cfg, and makes it the first time. */
bool secret_load(struct token *secret, struct error *error);

#endif
