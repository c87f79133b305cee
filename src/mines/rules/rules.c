#include "mines/rules/rules.h"

#include "base/digest.h"
#include "base/memory.h"
#include "core/round_log.h"
#include "mines/rules/minefield.h"
#include "mines/rules/setup.h"

static const struct move_type moves[] = {
    [MINES_OPEN] = {"open", 2},         [MINES_CHORD] = {"chord", 2},   [MINES_FLAG] = {"flag", 2},
    [MINES_QUESTION] = {"question", 2}, [MINES_UNMARK] = {"unmark", 2}, ROUND_MOVES,
};

static void *start(const struct header *header, struct error *error)
{
    struct mines_setup setup;
    if (!mines_setup_read(&setup, header, error)) {
        return NULL;
    }
    struct minefield *field = minefield_create(&setup);
    mines_setup_free(&setup);
    return field;
}

static void *copy(const void *state)
{
    return minefield_copy(state);
}

static void release(void *state)
{
    minefield_destroy(state);
}

/* A chord can open the last safe cell and a mine together, and then wins after the penalty. */
static void advance(void *state, millis time, unsigned *effects)
{
    struct minefield *field = state;
    field->time = time;
    if (field->safe_left == 0 && field->frozen_until > 0 && time >= field->frozen_until) {
        field->time = field->frozen_until;
        field->phase = PHASE_WON;
        *effects |= EFFECT_WIN;
    }
}

static bool apply(void *state, struct move move, unsigned *effects)
{
    struct minefield *field = state;
    const struct point at = {move.x, move.y};
    const bool opens = move.kind == MINES_OPEN || move.kind == MINES_CHORD;
    if (phase_is_over(field->phase) || field->time < field->frozen_until ||
        !grid_contains(field->sight.size, at) || (opens && !minefield_is_dealt(field))) {
        return false;
    }
    switch (move.kind) {
    case MINES_OPEN:
        *effects |= minefield_open(field, at);
        return true;
    case MINES_CHORD:
        *effects |= minefield_chord(field, at);
        return true;
    case MINES_FLAG:
        *effects |= minefield_mark(field, at, TILE_FLAG);
        return true;
    case MINES_QUESTION:
        *effects |= minefield_mark(field, at, TILE_QUESTION);
        return true;
    case MINES_UNMARK:
        *effects |= minefield_mark(field, at, TILE_COVERED);
        return true;
    default:
        return false;
    }
}

static millis deadline(const void *state)
{
    const struct minefield *field = state;
    return field->time < field->frozen_until ? field->frozen_until : NEVER;
}

static struct summary summary(const void *state)
{
    const struct minefield *field = state;
    return (struct summary){.phase = field->phase, .ranking = RANKING_TIME, .time = field->time};
}

static uint32_t digest(const void *state)
{
    const struct minefield *field = state;
    return digest_number(digest_number(DIGEST_START, field->tile_sum), field->safe_left);
}

static void *start_round(const struct header *header, struct error *error)
{
    return round_log_start(&mines_rules, header, error);
}

static const struct rules *variant(const struct header *header)
{
    static const struct rules round_rules = ROUND_LOG_RULES("cmines", moves, start_round);
    return header_get(header, HEADER_SEATS) != NULL ? &round_rules : NULL;
}

const struct rules mines_rules = {
    .name = "cmines",
    .moves = moves,
    .move_count = COUNT_OF(moves) - ROUND_MOVE_COUNT,
    .is_for_one = true,
    .variant = variant,
    .start = start,
    .copy = copy,
    .release = release,
    .advance = advance,
    .apply = apply,
    .deadline = deadline,
    .summary = summary,
    .digest = digest,
};
