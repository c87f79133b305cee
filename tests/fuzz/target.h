/* What a fuzz target gives to entry.c, and what it gets from there. */
#ifndef FUZZ_TARGET_H
#define FUZZ_TARGET_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "session/game.h"

/* Each NAME_fuzz.c defines this. `bytes` has no NUL after it, so that an overrun is caught. */
void fuzz_one(const char *bytes, size_t length);

/* Aborts, which libFuzzer reports, unless `holds`. */
void fuzz_require(bool holds);
/* A refusal must say something, and nothing that a terminal would obey. */
void fuzz_check_refusal(const struct error *error);
/* The input as a string, which the caller frees. */
char *fuzz_string(const char *bytes, size_t length);
/* Whatever loads as a replay must write out, in both formats, and ours must load again the same. */
void fuzz_replay(const struct game *game, const char *bytes, size_t length);

#endif
