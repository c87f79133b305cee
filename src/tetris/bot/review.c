#include "tetris/bot/review.h"

#include <string.h>

#include "tetris/rules/rules.h"

enum {
    PIECES_PER_SLICE = 3,
    STEPS_PER_SLICE = 5000
};

static const struct effort effort = {.width = 24, .depth = 4};

/* About what a hole costs. Anything less is a matter of taste. */
static const float least_cost[] = {[AIM_ATTACK] = 2.5F, [AIM_CLEAR] = 0.5F, [AIM_COMBO] = 10};

void tetris_review_start(struct tetris_review *review, const struct seat *whole)
{
    struct error error;
    *review = (struct tetris_review){&whole->log, .bot = bot_create(effort, &tuned_weights)};
    seat_load(&review->walk, whole->rules, &whole->log, 0, &error);
}

void tetris_review_free(struct tetris_review *review)
{
    seat_free(&review->walk);
    bot_destroy(review->bot);
    *review = (struct tetris_review){0};
}

static void keep(struct tetris_review *review, const struct mistake *mistake)
{
    int least = 0;
    for (int i = 1; i < review->count; i++) {
        least = review->found[i].cost < review->found[least].cost ? i : least;
    }
    /* Pieces that fell by themselves have no move of their own for a replay to stop at. */
    const bool same_place =
        review->count > 0 && review->found[review->count - 1].move == mistake->move;
    if (same_place || review->count == REVIEW_MISTAKE_LIMIT) {
        const int gone = same_place ? review->count - 1 : least;
        if (review->found[gone].cost >= mistake->cost) {
            return;
        }
        memmove(&review->found[gone], &review->found[gone + 1],
                (size_t)(--review->count - gone) * sizeof *mistake);
    }
    review->found[review->count++] = *mistake;
}

static float finish_search(struct bot *bot, struct plan *plan)
{
    while (!bot_think(bot, plan)) {
    }
    return bot_value(bot);
}

static void assess(struct tetris_review *review, const struct lock *lock)
{
    const struct bot_view view = bot_view_of(&review->start);
    struct mistake mistake = review->present;
    struct plan ignored;
    mistake.played =
        (struct plan){lock->piece.kind != view.piece.kind, lock->piece, lock->clear.spin};
    bot_begin(review->bot, &view);
    const float best = finish_search(review->bot, &mistake.better);
    const bool agrees = well_same_cells(mistake.better.piece, lock->piece) &&
                        mistake.better.spin == lock->clear.spin;
    if (agrees || !bot_begin_after(review->bot, &view, mistake.played)) {
        return;
    }
    mistake.cost = best - finish_search(review->bot, &ignored);
    if (mistake.cost >= least_cost[view.aim]) {
        mistake.flaw = flaw_find(&view, mistake.played, mistake.better);
        keep(review, &mistake);
    }
}

/* To the next move, or to what time alone does before it. */
static void step(struct tetris_review *review)
{
    struct seat *walk = &review->walk;
    const struct move move = review->log->moves[review->walked];
    const millis deadline = walk->rules->deadline(walk->state);
    struct error error;
    if (deadline <= move.time && deadline > seat_summary(walk).time) {
        seat_advance(walk, deadline);
    } else {
        seat_replay(walk, move, &error);
        review->walked++;
    }
}

bool tetris_review_continue(struct tetris_review *review)
{
    int checked = 0;
    for (int i = 0; i < STEPS_PER_SLICE && checked < PIECES_PER_SLICE; i++) {
        if (review->walk.state == NULL || review->walked == review->log->count) {
            return false;
        }
        step(review);
        const struct tetris *game = tetris_of(&review->walk);
        const bool was_running = review->start.phase == PHASE_RUNNING;
        if (was_running && game->tally.pieces == review->start.tally.pieces + 1) {
            assess(review, &game->last_lock);
            checked++;
        }
        if (game->tally.pieces != review->start.tally.pieces ||
            game->phase != review->start.phase) {
            review->start = *game;
            review->present = (struct mistake){review->walked, seat_summary(&review->walk).time,
                                               .number = game->tally.pieces + 1};
        }
    }
    return true;
}
