#include "base/random.h"

#include <assert.h>

/* The constants are SplitMix64's own. */
static uint64_t scramble(uint64_t value)
{
    value = (value ^ (value >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94D049BB133111EB);
    return value ^ (value >> 31);
}

struct random random_seeded(uint64_t seed, unsigned stream)
{
    return (struct random){scramble(scramble(seed + GOLDEN_RATIO) + stream)};
}

uint64_t random_next(struct random *random)
{
    random->state += GOLDEN_RATIO;
    return scramble(random->state);
}

int random_below(struct random *random, int bound)
{
    assert(bound > 0);
    /* With 64 bits against at most 31, the remainder's bias is under one part in 2^33. */
    return (int)(random_next(random) % (uint64_t)bound);
}
