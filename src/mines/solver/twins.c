#include "mines/solver/twins.h"

#include <math.h>

#include "base/memory.h"

enum {
    BODY_LIMIT = 4,
    WALL_LIMIT = 6,
    MOST_GAPS = 2
};

/* Tuned by self-play: a wall that proves safe is worth less than settling the twins themselves. */
static const double wall_share = 0.6;

/* The first half of the body are the mines of one of the two layouts that cannot be told apart. */
static const struct shape {
    int body_count;
    struct point body[BODY_LIMIT];
    int wall_count;
    struct point walls[WALL_LIMIT];
} shapes[] = {
    {2, {{0, 0}, {1, 0}}, 6, {{-1, -1}, {-1, 0}, {-1, 1}, {2, -1}, {2, 0}, {2, 1}}},
    {2, {{0, 0}, {0, 1}}, 6, {{-1, -1}, {0, -1}, {1, -1}, {-1, 2}, {0, 2}, {1, 2}}},
    {4, {{0, 0}, {1, 1}, {1, 0}, {0, 1}}, 4, {{-1, -1}, {2, -1}, {-1, 2}, {2, 2}}},
};

/* A shape at one place: its body, then the walls that are not yet known to be mines. */
struct site {
    int spots[BODY_LIMIT + WALL_LIMIT];
    int body_count;
    int count;
};

static int moved(const struct knowledge *knowledge, int spot, struct point by)
{
    return spot + by.y * knowledge->stride + by.x;
}

/* Places a shape so that its cell `anchor` is `spot`, and is the first of them on the frontier. */
static bool place(const struct knowledge *knowledge, const struct odds *odds,
                  const struct shape *shape, int spot, int anchor, struct site *site)
{
    const int origin = spot - moved(knowledge, 0, shape->body[anchor]);
    *site = (struct site){.body_count = shape->body_count};
    for (int i = 0; i < shape->body_count; i++) {
        const int cell = moved(knowledge, origin, shape->body[i]);
        if (knowledge_fact(knowledge, cell) != FACT_UNKNOWN ||
            (i < anchor && odds_on_frontier(odds, cell))) {
            return false;
        }
        site->spots[site->count++] = cell;
    }
    for (int i = 0; i < shape->wall_count; i++) {
        const int wall = moved(knowledge, origin, shape->walls[i]);
        const enum fact fact = knowledge_fact(knowledge, wall);
        if (fact == FACT_OPEN || fact == FACT_SAFE) {
            return false;
        }
        if (fact == FACT_UNKNOWN) {
            site->spots[site->count++] = wall;
        }
    }
    return site->count - site->body_count <= MOST_GAPS;
}

static bool touches_a_one(const struct knowledge *knowledge, int spot)
{
    for (int i = 0; i < NEIGHBOUR_LIMIT; i++) {
        const int neighbour = spot + knowledge->steps[i];
        if (knowledge_fact(knowledge, neighbour) == FACT_OPEN &&
            knowledge_missing(knowledge, neighbour) == 1) {
            return true;
        }
    }
    return false;
}

int twins_forced(const struct knowledge *knowledge, const struct odds *odds)
{
    for (int i = 0; i < odds->frontier.count; i++) {
        const int spot = odds->frontier.spots[i];
        for (const struct shape *shape = shapes; shape->body_count == 2; shape++) {
            struct site site;
            if (place(knowledge, odds, shape, spot, 0, &site) && site.count == 2 &&
                touches_a_one(knowledge, spot)) {
                return spot;
            }
        }
    }
    return NO_SPOT;
}

/* The chance of one of the site's two layouts, which is the chance of losing the toss. */
static double site_risk(struct knowledge *knowledge, const struct odds *odds, struct odds *check,
                        long step_limit, const struct site *site)
{
    for (int i = 0; i < site->count; i++) {
        const bool clear = i >= site->body_count / 2 && i < site->body_count;
        knowledge_assume(knowledge, site->spots[i], clear ? FACT_SAFE : FACT_MINE);
    }
    const bool fits = odds_compute(check, knowledge, step_limit) == ODDS_EXACT;
    for (int i = 0; i < site->count; i++) {
        knowledge_retract(knowledge, site->spots[i]);
    }
    return fits ? exp(check->log_layouts - odds->log_layouts) : 0;
}

long twins_add_risks(struct knowledge *knowledge, const struct odds *odds, struct odds *check,
                     long step_limit, double *risks)
{
    long steps = 0;
    for (int i = 0; i < odds->frontier.count && steps < step_limit; i++) {
        for (const struct shape *shape = shapes; shape < shapes + COUNT_OF(shapes); shape++) {
            for (int anchor = 0; anchor < shape->body_count; anchor++) {
                struct site site;
                if (!place(knowledge, odds, shape, odds->frontier.spots[i], anchor, &site)) {
                    continue;
                }
                const double risk = site_risk(knowledge, odds, check, step_limit, &site);
                steps += check->steps;
                for (int cell = 0; cell < site.count; cell++) {
                    risks[site.spots[cell]] += cell < site.body_count ? risk : risk * wall_share;
                }
            }
        }
    }
    return steps;
}
