/*
 * A set of queues in the notation of solution-finder: a letter is that piece, * is any, [TIO] is
 * any of those and [^T] any other; pN after a set takes N different ones of it, and ! all.
 */
#ifndef TETRIS_FORMATS_QUEUE_PATTERN_H
#define TETRIS_FORMATS_QUEUE_PATTERN_H

#include <stdbool.h>

#include "base/error.h"
#include "tetris/rules/piece.h"

enum {
    PATTERN_TEXT_LIMIT = 1000,  /* bytes */
    PATTERN_LENGTH_LIMIT = 100, /* pieces */
    PATTERN_QUEUE_LIMIT = 1000000
};

struct queue_pattern {
    struct {
        unsigned set; /* a bit for each enum block */
        bool follows; /* it differs from the pieces before it that are of the same draw */
    } places[PATTERN_LENGTH_LIMIT];
    int length;
    int total; /* of queues */
};

/* Reads untrusted text. */
bool queue_pattern_parse(struct queue_pattern *pattern, const char *text, struct error *error);

/* Writes the pieces of the queue with that number, which is below the total. */
void queue_pattern_queue(const struct queue_pattern *pattern, int number,
                         enum block pieces[PATTERN_LENGTH_LIMIT]);

#endif
