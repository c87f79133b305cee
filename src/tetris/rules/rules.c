#include "tetris/rules/rules.h"

#include <assert.h>
#include <stdlib.h>

#include "base/digest.h"
#include "base/memory.h"
#include "tetris/rules/bout.h"

static const struct move_type move_types[TETRIS_MOVE_COUNT] = {
    [TETRIS_START] = {"start", 0},
    [TETRIS_LEFT] = {"left", 0},
    [TETRIS_RIGHT] = {"right", 0},
    [TETRIS_CLOCKWISE] = {"cw", 0},
    [TETRIS_COUNTERCLOCKWISE] = {"ccw", 0},
    [TETRIS_SOFT_DROP] = {"down", 0},
    [TETRIS_HARD_DROP] = {"drop", 0},
    [TETRIS_HALF_TURN] = {"half", 0},
    [TETRIS_HOLD] = {"hold", 0},
    [TETRIS_FLOOR] = {"floor", 0},
    [TETRIS_GRAVITY] = {"gravity", 0},
    [TETRIS_GARBAGE] = {"garbage", 2},
};

static void *copy(const void *state)
{
    return COPY_ARRAY(struct tetris, state, 1);
}

static void *start(const struct header *header, struct error *error)
{
    struct mode mode;
    struct position position;
    uint64_t seed = 0;
    if (!mode_read(&mode, header, error) || !header_get_seed(header, &seed, error) ||
        !position_read(&position, header, error)) {
        return NULL;
    }
    const struct tetris game = tetris_new(mode, seed, &position);
    return copy(&game);
}

static void advance(void *state, millis time, unsigned *effects)
{
    tetris_advance(state, time, effects);
}

static bool apply(void *state, struct move move, unsigned *effects)
{
    const enum tetris_move kind = (enum tetris_move)move.kind;
    if (kind == TETRIS_GARBAGE) {
        return tetris_receive(state, move.x, move.y);
    }
    if (move.y != 0) {
        return false;
    }
    if (move.x == TETRIS_REPEATED) {
        return tetris_repeat(state, kind, effects);
    }
    return move.x == TETRIS_PRESSED && tetris_apply(state, kind, effects);
}

static millis deadline(const void *state)
{
    return tetris_deadline(state);
}

static struct summary summary(const void *state)
{
    const struct tetris *game = state;
    return (struct summary){game->phase, game->mode.ranking, game->time, game->tally.score,
                            game->tally.splits};
}

static uint32_t digest(const void *state)
{
    const struct tetris *game = state;
    const int64_t numbers[] = {
        game->phase,       game->piece.kind,  game->piece.facing,
        game->piece.box.x, game->piece.box.y, game->queue.coming[0],
        game->tally.score, game->tally.rows,  game->tally.level,
    };
    uint32_t sum = DIGEST_START;
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        sum = digest_number(sum, numbers[i]);
    }
    for (int y = 0; y < WELL_ROWS; y++) {
        for (int x = 0; x < WELL_WIDTH; x++) {
            sum = digest_byte(sum, game->well.blocks[y][x]);
        }
    }
    if (game->mode.rounds > 0) {
        sum = digest_number(digest_number(sum, game->tally.sent), incoming_rows(&game->incoming));
    }
    return game->mode.hold ? digest_number(sum, game->hold) : sum;
}

static const struct rules *variant(const struct header *header)
{
    return header_get(header, HEADER_PLAYERS) != NULL ? &bout_rules : NULL;
}

const struct rules tetris_rules = {
    .name = "ctetris",
    .moves = move_types,
    .move_count = COUNT_OF(move_types),
    .variant = variant,
    .start = start,
    .copy = copy,
    .release = free,
    .advance = advance,
    .apply = apply,
    .deadline = deadline,
    .summary = summary,
    .digest = digest,
};

const struct tetris *tetris_of(const struct seat *seat)
{
    if (bout_of(seat) != NULL) {
        return &bout_of(seat)->games[SIDE_OWN];
    }
    assert(seat->rules == &tetris_rules);
    return seat->state;
}
