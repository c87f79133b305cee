/* The garbage that an opponent has sent and that has yet to rise. A zeroed struct is empty. */
#ifndef TETRIS_RULES_INCOMING_H
#define TETRIS_RULES_INCOMING_H
#include <stdbool.h>

#include "base/millis.h"
#include "tetris/rules/well.h"

enum {
    INCOMING_LIMIT = 32,          /* attacks that can wait at once */
    ATTACK_ROW_LIMIT = WELL_ROWS, /* in one attack */
    INCOMING_DELAY = 500,         /* ms from an attack's arrival until it can rise */
    INCOMING_ROWS_PER_LOCK = 8,
};

struct attack {
    int rows;
    int hole;   /* the column that all its rows leave open */
    millis due; /* the game time from which it can rise */
};

struct incoming {
    struct attack waiting[INCOMING_LIMIT]; /* the oldest first */
    int count;
    int attacks_received; /* these two count all that ever arrived */
    int rows_received;
};

/* Queues an attack that arrives at `time`. False if it is out of bounds or the queue is full. */
bool incoming_add(struct incoming *incoming, int rows, int hole, millis time);
/* All the rows that wait. */
int incoming_rows(const struct incoming *incoming);
/* Those of them whose delay has run out by `time`. */
int incoming_rows_due(const struct incoming *incoming, millis time);
/* The first time after `time` at which more rows fall due, or NEVER. */
millis incoming_next_due(const struct incoming *incoming, millis time);
/* Spends an attack of `rows` on the waiting ones, due or not. Returns what is left of it. */
int incoming_cancel(struct incoming *incoming, int rows);
/* Lets in one lock's share of the rows that are due. False if a block left the top of the well. */
bool incoming_raise(struct incoming *incoming, struct well *well, millis time);

#endif
