#include "tetris/pilot.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "tetris/bot/route.h"
#include "tetris/rules/rules.h"

/* Its first key comes this many key gaps after a piece appears, as a person's would. */
enum {
    REACTION_GAPS = 2,
    ALL_IN_SIGHT = QUEUE_LENGTH + 2
};

static const struct temper tempers[] = {
    [1] = {{.width = 1, .depth = 1}, .piece_time = 2600, .key_gap = 280},
    [2] = {{.width = 6, .depth = 2}, .piece_time = 1500, .key_gap = 170},
    [3] = {{.width = 16, .depth = 3}, .piece_time = 950, .key_gap = 110},
    [4] = {{.width = 48, .depth = 5}, .piece_time = 600, .key_gap = 70},
    [5] = {{.width = 96, .depth = ALL_IN_SIGHT}, .piece_time = 360, .key_gap = 40},
};

const struct temper full_strength = {
    {.width = 96, .depth = ALL_IN_SIGHT}, .piece_time = 250, .key_gap = 0};

enum stage {
    STAGE_IDLE,
    STAGE_THINKING,
    STAGE_DECIDED
};

struct pilot {
    struct temper temper;
    struct bot *bot;
    enum stage stage;
    int piece_number; /* these two say which piece the stage is about */
    bool hold_spent;
    struct plan plan;

    struct routes routes;
    const struct stop *goal; /* in `routes`, or NULL if there is no route yet */
    int moves_made;          /* along it */
    millis piece_started;
    millis next_key;
};

struct pilot *pilot_create_with(struct temper temper, const struct weights *weights)
{
    struct pilot *pilot = NEW(struct pilot);
    pilot->temper = temper;
    pilot->bot = bot_create(temper.effort, weights);
    pilot_reset(pilot);
    return pilot;
}

struct pilot *pilot_create(int strength)
{
    assert(strength >= WEAKEST_PILOT && strength <= STRONGEST_PILOT);
    return pilot_create_with(tempers[strength], &tuned_weights);
}

void pilot_destroy(struct pilot *pilot)
{
    if (pilot != NULL) {
        bot_destroy(pilot->bot);
    }
    free(pilot);
}

void pilot_reset(struct pilot *pilot)
{
    pilot->stage = STAGE_IDLE;
    pilot->piece_number = -1;
}

static struct bot_view view_of(const struct tetris *game)
{
    struct bot_view view = {
        .well = game->well,
        .piece = game->piece,
        .kick = game->flight.kick,
        .preview_count = game->mode.previews,
        .hold = game->hold,
        .has_hold = game->mode.hold,
        .hold_spent = game->hold_spent,
        .chain = game->chain,
        .incoming = incoming_rows(&game->incoming),
        .rotation = game->mode.rotation,
        .entry = game->mode.entry,
        .spins = game->mode.spins,
    };
    for (int i = 0; i < view.preview_count; i++) {
        view.previews[i] = game->queue.coming[i];
    }
    return view;
}

bool pilot_advise(struct pilot *pilot, const struct tetris *game, struct plan *plan)
{
    if (game->tally.pieces != pilot->piece_number) {
        pilot->piece_started = game->time;
        pilot->next_key = game->time + REACTION_GAPS * pilot->temper.key_gap;
    }
    if (pilot->stage == STAGE_IDLE || game->tally.pieces != pilot->piece_number ||
        game->hold_spent != pilot->hold_spent) {
        const struct bot_view view = view_of(game);
        bot_begin(pilot->bot, &view);
        pilot->stage = STAGE_THINKING;
        pilot->piece_number = game->tally.pieces;
        pilot->hold_spent = game->hold_spent;
        pilot->goal = NULL;
    } else if (pilot->stage == STAGE_THINKING && bot_think(pilot->bot, &pilot->plan)) {
        pilot->stage = STAGE_DECIDED;
    }
    *plan = pilot->plan;
    return pilot->stage == STAGE_DECIDED;
}

static bool is_on_route(const struct pilot *pilot, struct piece piece)
{
    if (pilot->goal == NULL) {
        return false;
    }
    const struct piece expected =
        routes_along(&pilot->routes, pilot->goal, pilot->moves_made)->piece;
    return expected.facing == piece.facing && point_equal(expected.box, piece.box);
}

/* Gravity may have moved the piece since the last key. False if the plan is out of reach now. */
static bool find_route(struct pilot *pilot, const struct tetris *game)
{
    if (!is_on_route(pilot, game->piece)) {
        routes_search(&pilot->routes, &game->well, game->mode.rotation, game->piece,
                      game->flight.kick);
        pilot->goal = routes_find(&pilot->routes, pilot->plan.piece, pilot->plan.spin);
        pilot->moves_made = 0;
    }
    return pilot->goal != NULL;
}

static void press_key(struct pilot *pilot, struct seat *seat)
{
    const struct tetris *game = tetris_of(seat);
    const millis drop_time = pilot->piece_started + pilot->temper.piece_time;
    pilot->next_key = game->time + pilot->temper.key_gap;
    if (pilot->plan.hold) {
        seat_play(seat, TETRIS_HOLD, 0, 0);
        pilot->plan.hold = false;
        pilot->hold_spent = true;
    } else if (!find_route(pilot, game)) {
        pilot->stage = STAGE_IDLE;
    } else if (pilot->moves_made < pilot->goal->length) {
        seat_play(seat, (int)routes_along(&pilot->routes, pilot->goal, ++pilot->moves_made)->move,
                  0, 0);
    } else if (game->time < drop_time) {
        pilot->next_key = drop_time;
    } else {
        seat_play(seat, TETRIS_HARD_DROP, 0, 0);
    }
}

millis pilot_drive(struct pilot *pilot, struct seat *seat)
{
    const struct tetris *game = tetris_of(seat);
    struct plan plan;
    if (game->phase != PHASE_RUNNING) {
        return NEVER;
    }
    if (!pilot_advise(pilot, game, &plan)) {
        return game->time;
    }
    if (game->time < pilot->next_key) {
        /* The timer may lock the piece first, and the next must not fall unseen. */
        return earliest(pilot->next_key, tetris_deadline(game));
    }
    press_key(pilot, seat);
    return game->time;
}

void pilot_play(struct pilot *pilot, struct seat *seat, int pieces)
{
    const struct tetris *game = tetris_of(seat);
    seat_play(seat, TETRIS_START, 0, 0);
    while (game->phase == PHASE_RUNNING && game->tally.pieces < pieces) {
        seat_advance(seat, pilot_drive(pilot, seat));
    }
}
