#include "tetris/rules/falling.h"

static bool is_resting(const struct tetris *game)
{
    return !well_fits(&game->well, piece_shifted(game->piece, 0, -1));
}

static bool is_suspended(const struct tetris *game)
{
    return game->floating || game->unattended;
}

/* While this holds the lock delay runs, and gravity does not. */
static bool is_locking(const struct tetris *game)
{
    return game->mode.lock_delay > 0 && is_resting(game);
}

static bool has_moves_left(const struct tetris *game)
{
    return game->mode.lock_moves == 0 || game->falling.moves < game->mode.lock_moves;
}

static int descend(struct tetris *game, int rows)
{
    int descended = 0;
    while (descended < rows && !is_resting(game)) {
        game->piece.box.y--;
        game->falling.kick = (struct kick){.turn = TURN_NONE};
        descended++;
    }
    return descended;
}

/* Only a row that the piece has never been in gives back its moves and its time. */
static void note_depth(struct tetris *game)
{
    const int bottom = piece_bounds(game->piece).y;
    if (bottom < game->falling.lowest) {
        game->falling.lowest = bottom;
        game->falling.moves = 0;
        game->falling.rested = 0;
    }
}

/* Follows every movement. */
static void settle(struct tetris *game)
{
    if (!game->floating && gravity_is_instant(tetris_gravity_interval(game))) {
        descend(game, WELL_ROWS);
    }
    note_depth(game);
    if (is_locking(game)) {
        game->falling.fallen = 0;
    }
}

void falling_begin(struct tetris *game, struct piece piece)
{
    game->piece = piece;
    game->has_piece = true;
    game->falling = (struct falling){.lowest = WELL_ROWS};
    settle(game);
}

static void finish_move(struct tetris *game, struct kick kick)
{
    game->falling.kick = kick;
    game->falling.moves++;
    if (has_moves_left(game)) {
        game->falling.rested = 0;
    }
    settle(game);
}

bool falling_shift(struct tetris *game, int columns)
{
    const struct piece shifted = piece_shifted(game->piece, columns, 0);
    if (!well_fits(&game->well, shifted)) {
        return false;
    }
    game->piece = shifted;
    finish_move(game, (struct kick){.turn = TURN_NONE});
    return true;
}

bool falling_turn(struct tetris *game, enum turn turn)
{
    const struct kick kick = rotation_turn(game->mode.rotation, &game->well, &game->piece, turn);
    if (kick.turn == TURN_NONE) {
        return false;
    }
    finish_move(game, kick);
    return true;
}

int falling_drop(struct tetris *game, int rows)
{
    const int dropped = descend(game, rows);
    if (dropped == 0) {
        return 0;
    }
    if (game->mode.lock_delay > 0) {
        /* A soft drop is gravity made faster, so it takes the place of gravity's own step. */
        game->falling.fallen = 0;
    }
    settle(game);
    return dropped;
}

void falling_switch_gravity(struct tetris *game)
{
    game->floating = !game->floating;
    game->falling.fallen = 0;
    game->falling.rested = 0;
    game->falling.moves = 0;
    settle(game);
}

millis falling_deadline(const struct tetris *game)
{
    if (is_suspended(game)) {
        return NEVER;
    }
    if (is_locking(game)) {
        return game->time + game->mode.lock_delay - game->falling.rested;
    }
    const nanos left = tetris_gravity_interval(game) - game->falling.fallen;
    return game->time + (left + NANOS_PER_MILLI - 1) / NANOS_PER_MILLI;
}

/* Takes the steps that are due. Without a lock delay, one that fails locks the piece. */
static bool fall(struct tetris *game)
{
    const nanos interval = tetris_gravity_interval(game);
    const int steps = (int)(game->falling.fallen / interval);
    game->falling.fallen %= interval;
    const bool blocked = descend(game, steps) < steps;
    settle(game);
    return game->mode.lock_delay == 0 ? blocked : falling_is_spent(game);
}

bool falling_advance(struct tetris *game, millis time)
{
    const millis passed = time - game->time;
    game->time = time;
    if (is_suspended(game)) {
        return false;
    }
    if (is_locking(game)) {
        game->falling.rested += passed;
        return game->falling.rested >= game->mode.lock_delay;
    }
    game->falling.fallen += passed * NANOS_PER_MILLI;
    return fall(game);
}

bool falling_is_spent(const struct tetris *game)
{
    return !is_suspended(game) && !has_moves_left(game) && is_locking(game);
}
