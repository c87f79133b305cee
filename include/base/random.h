/*
 * Seeded random numbers (SplitMix64). Logs store a seed and derive what is dealt from it, so the
 * sequence for a seed must never change.
 */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

/* 2^64 over the golden ratio. Its multiples spread evenly, so it also serves to mix a hash. */
#define GOLDEN_RATIO UINT64_C(0x9E3779B97F4A7C15)

/* Gives seeds of which none can be told from another. */
typedef uint64_t entropy_source(void);

struct random {
    uint64_t state;
};

/* Different `stream` numbers give unrelated sequences from one seed. */
struct random random_seeded(uint64_t seed, unsigned stream);
uint64_t random_next(struct random *random);
/* Uniform in [0, bound), with bound > 0. */
int random_below(struct random *random, int bound);

#endif
