#include "tetris/rules/queue.h"

enum {
    PIECE_STREAM = 0
};

static enum block draw(struct queue *queue)
{
    return (enum block)(BLOCK_I + random_below(&queue->random, PIECE_KINDS));
}

struct queue queue_start(uint64_t seed)
{
    struct queue queue = {.random = random_seeded(seed, PIECE_STREAM)};
    for (int i = 0; i < QUEUE_LENGTH; i++) {
        queue.coming[i] = draw(&queue);
    }
    return queue;
}

enum block queue_take(struct queue *queue)
{
    const enum block taken = queue->coming[0];
    for (int i = 1; i < QUEUE_LENGTH; i++) {
        queue->coming[i - 1] = queue->coming[i];
    }
    queue->coming[QUEUE_LENGTH - 1] = draw(queue);
    return taken;
}
