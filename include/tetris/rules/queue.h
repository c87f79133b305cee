/* The pieces to come. A log holds only the seed, so the order for a seed must never change. */
#ifndef TETRIS_RULES_QUEUE_H
#define TETRIS_RULES_QUEUE_H

#include <stdint.h>

#include "base/random.h"
#include "tetris/rules/piece.h"

enum {
    QUEUE_LENGTH = 5
};

struct queue {
    struct random random;
    enum block coming[QUEUE_LENGTH]; /* the next piece first */
};

/* Each piece is drawn uniformly, whatever came before it. */
struct queue queue_start(uint64_t seed);
enum block queue_take(struct queue *queue);

#endif
