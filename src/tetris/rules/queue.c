#include "tetris/rules/queue.h"

enum {
    PIECE_STREAM = 0
};

static enum block draw_from_bag(struct queue *queue)
{
    if (queue->bag_count == 0) {
        for (int i = 0; i < PIECE_KINDS; i++) {
            queue->bag[i] = (enum block)(BLOCK_I + i);
        }
        queue->bag_count = PIECE_KINDS;
    }
    const int index = random_below(&queue->random, queue->bag_count);
    const enum block drawn = queue->bag[index];
    queue->bag_count--;
    queue->bag[index] = queue->bag[queue->bag_count];
    return drawn;
}

static enum block draw(struct queue *queue)
{
    if (queue->fixed_dealt < queue->fixed.count) {
        return (enum block)queue->fixed.kinds[queue->fixed_dealt++];
    }
    if (queue->randomizer == RANDOMIZER_BAG) {
        return draw_from_bag(queue);
    }
    return (enum block)(BLOCK_I + random_below(&queue->random, PIECE_KINDS));
}

struct queue queue_start(enum randomizer randomizer, uint64_t seed, const struct piece_list *fixed)
{
    struct queue queue = {
        .fixed = *fixed,
        .randomizer = randomizer,
        .random = random_seeded(seed, PIECE_STREAM),
    };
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

void queue_list(const struct queue *queue, struct piece_list *list)
{
    for (int i = 0; i < QUEUE_LENGTH; i++) {
        piece_list_add(list, queue->coming[i]);
    }
    for (int i = queue->fixed_dealt; i < queue->fixed.count; i++) {
        piece_list_add(list, (enum block)queue->fixed.kinds[i]);
    }
}

bool piece_list_add(struct piece_list *list, enum block kind)
{
    if (list->count == PIECE_LIST_LIMIT) {
        return false;
    }
    list->kinds[list->count++] = (uint8_t)kind;
    return true;
}
