#include "tetris/bot/critic.h"

#include <string.h>

#include "tetris/rules/rules.h"

enum {
    PIECES_PER_SLICE = 3,
    STEPS_PER_SLICE = 5000
};

static const struct effort effort = {.width = 24, .depth = 4};

/* About what a hole costs. Anything less is a matter of taste. */
static const float least_cost[] = {[AIM_ATTACK] = 2.5F, [AIM_CLEAR] = 0.5F, [AIM_COMBO] = 10};

void critic_start(struct critic *critic, const struct seat *whole)
{
    struct error error;
    *critic = (struct critic){&whole->log, .bot = bot_create(effort, &tuned_weights)};
    seat_load(&critic->walk, whole->rules, &whole->log, 0, &error);
}

void critic_free(struct critic *critic)
{
    seat_free(&critic->walk);
    bot_destroy(critic->bot);
    *critic = (struct critic){0};
}

static void keep(struct critic *critic, const struct criticism *criticism)
{
    int least = 0;
    for (int i = 1; i < critic->count; i++) {
        least = critic->found[i].cost < critic->found[least].cost ? i : least;
    }
    /* Pieces that fell by themselves have no move of their own for a replay to stop at. */
    const bool same_place =
        critic->count > 0 && critic->found[critic->count - 1].move == criticism->move;
    if (same_place || critic->count == CRITICISM_LIMIT) {
        const int gone = same_place ? critic->count - 1 : least;
        if (critic->found[gone].cost >= criticism->cost) {
            return;
        }
        memmove(&critic->found[gone], &critic->found[gone + 1],
                (size_t)(--critic->count - gone) * sizeof *criticism);
    }
    critic->found[critic->count++] = *criticism;
}

static float finish_search(struct bot *bot, struct plan *plan)
{
    while (!bot_think(bot, plan)) {
    }
    return bot_value(bot);
}

static void judge(struct critic *critic, const struct lock *lock)
{
    const struct bot_view view = bot_view_of(&critic->start);
    struct criticism criticism = critic->present;
    struct plan ignored;
    criticism.played =
        (struct plan){lock->piece.kind != view.piece.kind, lock->piece, lock->clear.spin};
    bot_begin(critic->bot, &view);
    const float best = finish_search(critic->bot, &criticism.better);
    const bool agrees = well_same_cells(criticism.better.piece, lock->piece) &&
                        criticism.better.spin == lock->clear.spin;
    if (agrees || !bot_begin_after(critic->bot, &view, criticism.played)) {
        return;
    }
    criticism.cost = best - finish_search(critic->bot, &ignored);
    if (criticism.cost >= least_cost[view.aim]) {
        criticism.flaw = flaw_find(&view, criticism.played, criticism.better);
        keep(critic, &criticism);
    }
}

/* To the next move, or to what time alone does before it. */
static void step(struct critic *critic)
{
    struct seat *walk = &critic->walk;
    const struct move move = critic->log->moves[critic->walked];
    const millis deadline = walk->rules->deadline(walk->state);
    struct error error;
    if (deadline <= move.time && deadline > seat_summary(walk).time) {
        seat_advance(walk, deadline);
    } else {
        seat_replay(walk, move, &error);
        critic->walked++;
    }
}

bool critic_continue(struct critic *critic)
{
    int judged = 0;
    for (int i = 0; i < STEPS_PER_SLICE && judged < PIECES_PER_SLICE; i++) {
        if (critic->walk.state == NULL || critic->walked == critic->log->count) {
            return false;
        }
        step(critic);
        const struct tetris *game = tetris_of(&critic->walk);
        const bool was_running = critic->start.phase == PHASE_RUNNING;
        if (was_running && game->tally.pieces == critic->start.tally.pieces + 1) {
            judge(critic, &game->last_lock);
            judged++;
        }
        if (game->tally.pieces != critic->start.tally.pieces ||
            game->phase != critic->start.phase) {
            critic->start = *game;
            critic->present = (struct criticism){critic->walked, seat_summary(&critic->walk).time,
                                                 .number = game->tally.pieces + 1};
        }
    }
    return true;
}
