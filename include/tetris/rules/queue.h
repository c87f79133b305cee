/* The pieces to come. A log holds only the seed, so the order for a seed must never change. */
#ifndef TETRIS_RULES_QUEUE_H
#define TETRIS_RULES_QUEUE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/random.h"
#include "tetris/rules/piece.h"

enum {
    QUEUE_LENGTH = 5,
    PIECE_LIST_LIMIT = 4096, /* more than the comment of a fumen can hold */
};

enum randomizer {
    RANDOMIZER_UNIFORM, /* each piece is drawn afresh, whatever came before it */
    RANDOMIZER_BAG,     /* all seven in a random order, then all seven again */
};

struct piece_list {
    uint8_t kinds[PIECE_LIST_LIMIT]; /* each an enum block */
    int count;
};

struct queue {
    enum block coming[QUEUE_LENGTH]; /* the next piece first */
    struct piece_list fixed;         /* dealt before the randomizer's first piece */
    int fixed_dealt;
    enum randomizer randomizer;
    struct random random;
    enum block bag[PIECE_KINDS];
    int bag_count;
};

struct queue queue_start(enum randomizer randomizer, uint64_t seed, const struct piece_list *fixed);
enum block queue_take(struct queue *queue);
/* Appends what is settled already: `coming`, then any fixed pieces after those. */
void queue_list(const struct queue *queue, struct piece_list *list);

/* Returns false, and adds nothing, if the list is full. */
bool piece_list_add(struct piece_list *list, enum block kind);

#endif
