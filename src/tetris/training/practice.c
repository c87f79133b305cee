#include "tetris/training/practice.h"

#include "base/number.h"
#include "tetris/presets.h"
#include "tetris/rules/position.h"
#include "tetris/rules/rules.h"

/* How many moves of the log were made before the game was running with `pieces` locked. */
static size_t moves_before(const struct seat *seat, int pieces)
{
    struct error error;
    struct seat walk;
    size_t count = 0;
    if (!seat_start(&walk, seat->rules, &seat->log.header, &error)) {
        return 0;
    }
    for (; count < seat->log.count; count++) {
        const struct move move = seat->log.moves[count];
        seat_advance(&walk, move.time);
        const struct tetris *game = tetris_of(&walk);
        if ((game->phase != PHASE_READY && game->tally.pieces >= pieces) ||
            !seat_replay(&walk, move, &error)) {
            break;
        }
    }
    seat_free(&walk);
    return count;
}

void practice_undo(struct seat *seat)
{
    const int pieces = max_int(tetris_of(seat)->tally.pieces - 1, 0);
    const bool floating = tetris_of(seat)->floating;
    seat_rewind(seat, moves_before(seat, pieces));

    /* A piece that the timer locked left no move in the log. */
    const struct tetris *game = tetris_of(seat);
    while (game->tally.pieces < pieces && tetris_deadline(game) <= LOG_TIME_LIMIT) {
        seat_advance(seat, tetris_deadline(game));
    }
    if (game->floating != floating) {
        seat_play(seat, TETRIS_GRAVITY, 0, 0);
    }
    seat_take_effects(seat);
}

static void set_rule(struct header *header, enum mode_parameter rule, int value)
{
    header_set_value(header, &mode_parameters[rule], value);
}

bool practice_continue(struct seat *seat, const struct seat *lost, struct error *error)
{
    const struct tetris *game = tetris_of(lost);
    struct position position = tetris_position(game);
    well_cut(&position.well, WELL_DEPTH - PIECE_CELLS);

    struct header header = header_copy(&lost->log.header);
    position_write(&position, &header);
    header_set(&header, HEADER_PRESET, PRACTICE_MODE);
    header_set(&header, HEADER_UNRANKED, "practice");
    set_rule(&header, MODE_PRACTICE, true);
    set_rule(&header, MODE_FLOATING, true);
    set_rule(&header, MODE_GOAL, GOAL_NONE);
    set_rule(&header, MODE_GARBAGE, 0);
    set_rule(&header, MODE_ROUNDS, 0);
    set_rule(&header, MODE_COUNTDOWN, 0);
    set_rule(&header, MODE_LEVEL, min_int(game->tally.level, mode_parameters[MODE_LEVEL].maximum));
    header_remove(&header, mode_parameters[MODE_RANKING].key);
    const bool started = seat_start(seat, lost->rules, &header, error);
    header_free(&header);
    if (started) {
        seat_play(seat, TETRIS_START, 0, 0);
    }
    return started;
}
