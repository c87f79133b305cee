#include "tetris/training/undo.h"

#include "base/number.h"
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

/* `floating` is how gravity is to be left. */
static void rewind_to(struct seat *seat, int pieces, bool floating)
{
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

void undo_to(struct seat *seat, int pieces)
{
    rewind_to(seat, pieces, tetris_of(seat)->floating);
}

static bool copy_seat(struct seat *copy, const struct seat *seat)
{
    struct error error;
    return seat_load(copy, seat->rules, &seat->log, seat->log.count, &error);
}

void undo_piece(struct undo *undo, struct seat *seat)
{
    if (undo->future.state == NULL) {
        seat_check(seat); /* so that the log reaches the pieces that the timer has locked */
        copy_seat(&undo->future, seat);
    }
    undo->pieces = max_int(tetris_of(seat)->tally.pieces - 1, 0);
    undo_to(seat, undo->pieces);
}

bool undo_can_redo(const struct undo *undo, const struct seat *seat)
{
    return undo->future.state != NULL &&
           tetris_of(&undo->future)->tally.pieces > tetris_of(seat)->tally.pieces;
}

void undo_redo(struct undo *undo, struct seat *seat)
{
    const bool floating = tetris_of(seat)->floating;
    struct seat later;
    if (copy_seat(&later, &undo->future)) {
        later.revision = seat->revision;
        seat_free(seat);
        *seat = later;
        rewind_to(seat, ++undo->pieces, floating);
    }
}

void undo_notice(struct undo *undo, const struct seat *seat)
{
    if (tetris_of(seat)->tally.pieces != undo->pieces) {
        undo_forget(undo);
    }
}

void undo_forget(struct undo *undo)
{
    seat_free(&undo->future);
    *undo = (struct undo){0};
}
