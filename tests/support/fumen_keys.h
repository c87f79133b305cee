/* Makes fumens from text, and runs the real `ctetris --keys` on them. */
#ifndef SUPPORT_FUMEN_KEYS_H
#define SUPPORT_FUMEN_KEYS_H
#include "support/command.h"
#include "tetris/rules/piece.h"

/* One page. `field` is rows joined by '/', and `comment` may be NULL. The caller frees it. */
char *fumen_keys_page(const char *field, struct piece piece, const char *comment);
/* Runs with --json. */
struct command_result fumen_keys_run(const char *fumen, const char *keys);
/* Fails the test unless the keys succeed on that page with `expected` somewhere in the JSON. */
void fumen_keys_expect(const char *field, struct piece piece, const char *comment, const char *keys,
                       const char *expected);

#endif
