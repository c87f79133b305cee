#include "mines/solver/layout_counter.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"

enum {
    SLOT_BITS = 4,
    SLOT_MASK = 15,
    SLOTS_PER_WORD = 16,
    STATE_WORDS = SLOT_LIMIT / SLOTS_PER_WORD
};
enum {
    EDGE_STEPS = 16,
    WEIGHT_STEPS = 6,
    NO_NODE = -1,
    LEAST_BUCKETS = 8,
    HASH_SHIFT = 40
};

/* The product of three such weights is still a normal double. */
static const double least_weight = 1e-100;

/* The mines placed so far next to each half-done number. */
struct state {
    uint64_t words[STATE_WORDS];
};

struct node {
    struct state state;
    struct series series;
};

struct edge {
    int from;
    int to;
    int mines;
};

/* What one box adds: the edges into it, and the weights of the nodes before it. */
struct layer {
    size_t first_edge;
    size_t end_edge;
    size_t first_weight;
    size_t end_weight;
};

static void tabulate_ways(struct layout_counter *counter, double tilt)
{
    counter->tilt = tilt;
    for (int cells = 0; cells <= NEIGHBOUR_LIMIT; cells++) {
        double *ways = counter->ways[cells];
        ways[0] = 1;
        for (int mines = 1; mines <= cells; mines++) {
            ways[mines] = ways[mines - 1] * (cells - mines + 1) / mines * tilt;
        }
    }
}

void layout_counter_start(struct layout_counter *counter, const struct frontier *frontier,
                          double tilt, bool rescales)
{
    if (tilt != counter->tilt) {
        tabulate_ways(counter, tilt);
    }
    RESERVE(struct layer, counter->layers, counter->layer_capacity, frontier->box_count);
    counter->node_count = 0;
    counter->edge_count = 0;
    counter->pool_count = 0;
    counter->rescales = rescales;
    counter->log_scale = 0;
    counter->broken = NO_SPOT;
}

void layout_counter_free(struct layout_counter *counter)
{
    free(counter->nodes);
    free(counter->edges);
    free(counter->layers);
    free(counter->buckets);
    free(counter->forward);
    free(counter->backward);
}

/* Adds zeros to the pool, and returns where they start. */
static size_t extend_pool(struct layout_counter *counter, size_t count)
{
    const size_t offset = counter->pool_count;
    counter->pool_count += count;
    RESERVE(double, counter->forward, counter->forward_capacity, counter->pool_count);
    memset(counter->forward + offset, 0, count * sizeof(double));
    return offset;
}

struct series layout_counter_allocate(struct layout_counter *counter, int low, int high)
{
    struct series series = {.low = low, .high = high};
    series.offset = extend_pool(counter, series_length(series));
    counter->steps_left -= (long)series_length(series) * WEIGHT_STEPS;
    return series;
}

double weights_rescale(double *weights, size_t count)
{
    double largest = 0;
    for (size_t i = 0; i < count; i++) {
        largest = weights[i] > largest ? weights[i] : largest;
    }
    for (size_t i = 0; i < count; i++) {
        if (weights[i] > 0) {
            const double scaled = weights[i] / largest;
            weights[i] = scaled > least_weight ? scaled : least_weight;
        }
    }
    return largest;
}

double chance_of(double mined, double clear)
{
    const double chance = mined / (mined + clear);
    if (chance >= 1 && clear > 0) {
        return 1 - DBL_EPSILON;
    }
    return chance <= 0 && mined > 0 ? DBL_MIN : chance;
}

static int add_node(struct layout_counter *counter, struct state state, int low, int high)
{
    RESERVE(struct node, counter->nodes, counter->node_capacity, counter->node_count + 1);
    counter->nodes[counter->node_count] = (struct node){state, {.low = low, .high = high}};
    return (int)counter->node_count++;
}

/* The node of this layer with `state`, widened to hold the counts from `low` to `high`. */
static int reach_node(struct layout_counter *counter, size_t bucket_mask, struct state state,
                      int low, int high)
{
    size_t bucket =
        (size_t)(((state.words[1] * GOLDEN_RATIO ^ state.words[0]) * GOLDEN_RATIO) >> HASH_SHIFT);
    for (;; bucket++) {
        int *entry = &counter->buckets[bucket & bucket_mask];
        if (*entry == NO_NODE) {
            *entry = add_node(counter, state, low, high);
            return *entry;
        }
        struct node *node = &counter->nodes[*entry];
        if (memcmp(&node->state, &state, sizeof state) == 0) {
            node->series.low = min_int(node->series.low, low);
            node->series.high = max_int(node->series.high, high);
            return *entry;
        }
    }
}

/* How a box changes a state: `each` is added for each mine, then `done` frees finished slots. */
struct change {
    struct state each;
    struct state done;
};

static int slot_shift(int slot)
{
    return slot % SLOTS_PER_WORD * SLOT_BITS;
}

static struct change change_of(const struct box *box)
{
    struct change change = {0};
    for (int i = 0; i < box->touch_count; i++) {
        const struct touch touch = box->touches[i];
        const uint64_t one = UINT64_C(1) << slot_shift(touch.slot);
        change.each.words[touch.slot / SLOTS_PER_WORD] += one;
        change.done.words[touch.slot / SLOTS_PER_WORD] +=
            touch.room == 0 ? one * (uint64_t)touch.missing : 0;
    }
    return change;
}

static void branch(struct layout_counter *counter, const struct box *box,
                   const struct change *change, int from, size_t bucket_mask)
{
    const struct node node = counter->nodes[from];
    int fewest = 0;
    int most = box->size;
    for (int i = 0; i < box->touch_count; i++) {
        const struct touch touch = box->touches[i];
        const uint64_t word = node.state.words[touch.slot / SLOTS_PER_WORD];
        const int wanted = touch.missing - (int)(word >> slot_shift(touch.slot) & SLOT_MASK);
        fewest = max_int(fewest, wanted - touch.room);
        most = min_int(most, wanted);
    }
    for (int mines = fewest; mines <= most; mines++) {
        struct state next = node.state;
        for (int i = 0; i < STATE_WORDS; i++) {
            next.words[i] += change->each.words[i] * (uint64_t)mines - change->done.words[i];
        }
        const int to = reach_node(counter, bucket_mask, next, node.series.low + mines,
                                  node.series.high + mines);
        counter->edges[counter->edge_count++] = (struct edge){from, to, mines};
    }
}

/* Makes the nodes and edges that `box` leads to from the nodes [first, end). */
static bool expand(struct layout_counter *counter, const struct box *box, size_t first, size_t end)
{
    const size_t most_edges = (end - first) * (size_t)(box->size + 1);
    counter->steps_left -= (long)most_edges * EDGE_STEPS;
    if (counter->steps_left < 0) {
        return false;
    }
    size_t buckets = LEAST_BUCKETS;
    while (buckets < 2 * most_edges) {
        buckets *= 2;
    }
    RESERVE(int, counter->buckets, counter->bucket_capacity, buckets);
    RESERVE(struct edge, counter->edges, counter->edge_capacity, counter->edge_count + most_edges);
    for (size_t i = 0; i < buckets; i++) {
        counter->buckets[i] = NO_NODE;
    }
    const struct change change = change_of(box);
    for (size_t from = first; from < end; from++) {
        branch(counter, box, &change, (int)from, buckets - 1);
    }
    if (counter->node_count == end) {
        counter->broken = box->clue;
    }
    return counter->node_count > end;
}

/* Gives each node from `first` on its place in the pool. */
static bool place_weights(struct layout_counter *counter, size_t first)
{
    size_t count = 0;
    for (size_t i = first; i < counter->node_count; i++) {
        counter->nodes[i].series.offset = counter->pool_count + count;
        count += series_length(counter->nodes[i].series);
    }
    counter->steps_left -= (long)count * WEIGHT_STEPS;
    if (counter->steps_left >= 0) {
        extend_pool(counter, count);
    }
    return counter->steps_left >= 0;
}

/* Where in the pool the first weight of an edge's source arrives. */
static size_t arrival(const struct layout_counter *counter, struct edge edge)
{
    const struct series to = counter->nodes[edge.to].series;
    return to.offset + (size_t)(counter->nodes[edge.from].series.low + edge.mines - to.low);
}

static void flow_forward(struct layout_counter *counter, const struct layer *layer, int size)
{
    for (size_t i = layer->first_edge; i < layer->end_edge; i++) {
        const struct edge edge = counter->edges[i];
        const struct series from = counter->nodes[edge.from].series;
        const double ways = counter->ways[size][edge.mines];
        double *to = counter->forward + arrival(counter, edge);
        for (size_t k = 0; k < series_length(from); k++) {
            to[k] += ways * counter->forward[from.offset + k];
        }
    }
    if (counter->rescales) {
        counter->log_scale += log(weights_rescale(counter->forward + layer->end_weight,
                                                  counter->pool_count - layer->end_weight));
    }
}

bool layout_counter_count(struct layout_counter *counter, const struct frontier *frontier,
                          struct component component, struct series *total)
{
    size_t first = (size_t)add_node(counter, (struct state){{0}}, 0, 0);
    counter->nodes[first].series = layout_counter_allocate(counter, 0, 0);
    counter->forward[counter->pool_count - 1] = 1;
    for (size_t i = component.first_box; i < component.end_box; i++) {
        const size_t end = counter->node_count;
        struct layer *layer = &counter->layers[i];
        *layer = (struct layer){
            .first_edge = counter->edge_count,
            .first_weight = counter->nodes[first].series.offset,
            .end_weight = counter->pool_count,
        };
        if (!expand(counter, &frontier->boxes[i], first, end) || !place_weights(counter, end)) {
            return false;
        }
        layer->end_edge = counter->edge_count;
        flow_forward(counter, layer, frontier->boxes[i].size);
        first = end;
    }
    /* Every number is done now, so the last layer has one node. */
    *total = counter->nodes[first].series;
    return true;
}

void layout_counter_turn(struct layout_counter *counter)
{
    RESERVE(double, counter->backward, counter->backward_capacity, counter->pool_count);
    memset(counter->backward, 0, counter->pool_count * sizeof(double));
}

/* Returns the chance of a mine in each cell of the layer's box. */
static double flow_backward(struct layout_counter *counter, const struct layer *layer, int size)
{
    double mined = 0;
    double clear = 0;
    for (size_t i = layer->first_edge; i < layer->end_edge; i++) {
        const struct edge edge = counter->edges[i];
        const struct series from = counter->nodes[edge.from].series;
        const double ways = counter->ways[size][edge.mines];
        const double *onward = counter->backward + arrival(counter, edge);
        double through = 0;
        for (size_t k = 0; k < series_length(from); k++) {
            const double weight = ways * onward[k];
            counter->backward[from.offset + k] += weight;
            through += weight * counter->forward[from.offset + k];
        }
        mined += through * edge.mines;
        clear += through * (size - edge.mines);
    }
    if (counter->rescales) {
        weights_rescale(counter->backward + layer->first_weight,
                        layer->end_weight - layer->first_weight);
    }
    return chance_of(mined, clear);
}

void layout_counter_share(struct layout_counter *counter, const struct frontier *frontier,
                          struct component component, double *chances)
{
    for (size_t i = component.end_box; i-- > component.first_box;) {
        const struct box *box = &frontier->boxes[i];
        const double chance = flow_backward(counter, &counter->layers[i], box->size);
        for (int cell = box->first_cell; cell < box->first_cell + box->size; cell++) {
            chances[frontier->cells.spots[cell]] = chance;
        }
    }
}
