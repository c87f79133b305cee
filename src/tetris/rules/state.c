#include "tetris/rules/state.h"

#include "tetris/rules/gravity.h"
#include "tetris/rules/rotation.h"

struct tetris tetris_new(struct mode mode, uint64_t seed)
{
    return (struct tetris){
        .mode = mode,
        .phase = PHASE_READY,
        .queue = queue_start(seed),
        .tally.level = mode.level,
    };
}

static void schedule_fall(struct tetris *game)
{
    game->next_fall = game->time + gravity_interval(game->tally.level);
}

/* Each piece gets a whole interval before its first step, however the last one ended. */
static void spawn(struct tetris *game, unsigned *effects)
{
    game->piece = well_entry(queue_take(&game->queue));
    schedule_fall(game);
    if (!well_fits(&game->well, game->piece)) {
        game->phase = PHASE_LOST;
        *effects |= EFFECT_LOSS;
    }
}

static void clear_rows(struct tetris *game, unsigned *effects)
{
    const row_set cleared = well_clear(&game->well);
    if (cleared == 0) {
        return;
    }
    const int count = row_set_count(cleared);
    const int level_before = game->tally.level;
    scoring_add_clear(&game->tally, count);
    game->last_clear = cleared;
    *effects |= EFFECT_CLEAR;
    if (count == PIECE_CELLS || game->tally.level > level_before) {
        *effects |= EFFECT_FEAT;
    }
}

static bool goal_is_reached(const struct tetris *game)
{
    return game->mode.goal == GOAL_ROWS && game->tally.rows >= game->mode.target;
}

static void lock(struct tetris *game, unsigned *effects)
{
    well_place(&game->well, game->piece);
    *effects |= EFFECT_PLACE;
    clear_rows(game, effects);
    if (goal_is_reached(game)) {
        game->phase = PHASE_WON;
        *effects |= EFFECT_WIN;
    } else {
        spawn(game, effects);
    }
}

static bool shift(struct tetris *game, int columns, int rows)
{
    const struct piece shifted = piece_shifted(game->piece, columns, rows);
    if (!well_fits(&game->well, shifted)) {
        return false;
    }
    game->piece = shifted;
    return true;
}

static bool turn(struct tetris *game, enum turn direction, unsigned *effects)
{
    if (!rotation_turn(&game->well, &game->piece, direction)) {
        return false;
    }
    *effects |= EFFECT_STEP;
    return true;
}

/* It never locks: a piece that is resting waits for gravity's step like any other. */
static bool soft_drop(struct tetris *game)
{
    if (!shift(game, 0, -1)) {
        return false;
    }
    scoring_add_drop(&game->tally, 1);
    return true;
}

static void hard_drop(struct tetris *game, unsigned *effects)
{
    const struct piece landed = well_landing(&game->well, game->piece);
    scoring_add_drop(&game->tally, game->piece.box.y - landed.box.y);
    game->piece = landed;
    lock(game, effects);
}

static bool steer(struct tetris *game, enum tetris_move move, unsigned *effects)
{
    switch (move) {
    case TETRIS_LEFT:
        return shift(game, -1, 0);
    case TETRIS_RIGHT:
        return shift(game, +1, 0);
    case TETRIS_CLOCKWISE:
        return turn(game, TURN_CLOCKWISE, effects);
    case TETRIS_COUNTERCLOCKWISE:
        return turn(game, TURN_COUNTERCLOCKWISE, effects);
    case TETRIS_SOFT_DROP:
        return soft_drop(game);
    case TETRIS_HARD_DROP:
        hard_drop(game, effects);
        return true;
    default:
        return false;
    }
}

bool tetris_apply(struct tetris *game, enum tetris_move move, unsigned *effects)
{
    if (game->phase == PHASE_READY && move == TETRIS_START) {
        game->phase = PHASE_RUNNING;
        spawn(game, effects);
        return true;
    }
    return game->phase == PHASE_RUNNING && steer(game, move, effects);
}

void tetris_advance(struct tetris *game, millis time, unsigned *effects)
{
    while (game->phase == PHASE_RUNNING && game->next_fall <= time) {
        game->time = game->next_fall;
        if (shift(game, 0, -1)) {
            schedule_fall(game);
        } else {
            lock(game, effects);
        }
    }
    if (game->phase == PHASE_RUNNING) {
        game->time = time;
    }
}

millis tetris_deadline(const struct tetris *game)
{
    return game->phase == PHASE_RUNNING ? game->next_fall : NEVER;
}
