/*
 * Counts the layouts of a component, box by box. Partial layouts that leave the half-done numbers
 * needing the same mines are merged into one node, so the work grows with the width of a frontier
 * and not with its length. A pass forward counts; a pass backward shares the counts out to the
 * cells.
 */
#ifndef MINES_SOLVER_LAYOUT_COUNTER_H
#define MINES_SOLVER_LAYOUT_COUNTER_H

#include <stdbool.h>
#include <stddef.h>

#include "mines/solver/frontier.h"

/* A weight for each number of mines from `low` to `high`, kept in the counter's pool. */
struct series {
    int low;
    int high;
    size_t offset;
};

/* A zeroed struct is ready for layout_counter_start. */
struct layout_counter {
    struct node *nodes;
    size_t node_count;
    size_t node_capacity;
    struct edge *edges;
    size_t edge_count;
    size_t edge_capacity;
    struct layer *layers; /* by box */
    size_t layer_capacity;
    int *buckets;
    size_t bucket_capacity;

    double *forward;  /* the pool: the weight of the ways to reach a node */
    double *backward; /* at the same offsets: the weight of the ways to go on from it */
    size_t pool_count;
    size_t forward_capacity;
    size_t backward_capacity;

    double ways[NEIGHBOUR_LIMIT + 1][NEIGHBOUR_LIMIT + 1]; /* to put m mines in n cells, tilted */
    double tilt;
    bool rescales;
    double log_scale; /* what rescaling has divided the forward weights by */
    long steps_left;
    int broken; /* a number at which no layout was left, or NO_SPOT */
};

/*
 * Every mine multiplies a layout's weight by `tilt`. That changes no chance, since all whole
 * layouts have the same number of mines, but on a large field it keeps the weights that matter
 * within a double. So does `rescales`.
 */
void layout_counter_start(struct layout_counter *counter, const struct frontier *frontier,
                          double tilt, bool rescales);
void layout_counter_free(struct layout_counter *counter);

/* A series of zeros. */
struct series layout_counter_allocate(struct layout_counter *counter, int low, int high);
/* Divides by the largest weight and returns it. No weight that was above 0 can later underflow. */
double weights_rescale(double *weights, size_t count);

/* False if the steps run out, or if no layout fits, which sets `broken`. */
bool layout_counter_count(struct layout_counter *counter, const struct frontier *frontier,
                          struct component component, struct series *total);
/* Call it once after all the counting. It clears the backward weights. */
void layout_counter_turn(struct layout_counter *counter);
/* Given the backward weights of the component's total, writes the chance of each of its cells. */
void layout_counter_share(struct layout_counter *counter, const struct frontier *frontier,
                          struct component component, double *chances);

/* mined / (mined + clear), never rounded to a certainty that it is not. */
double chance_of(double mined, double clear);

static inline size_t series_length(struct series series)
{
    return (size_t)(series.high - series.low) + 1;
}

#endif
