#include "tetris/training/menu.h"

#include "base/language.h"
#include "base/number.h"
#include "tetris/rules/position.h"
#include "tetris/rules/rules.h"
#include "tetris/spec.h"

static enum offer offer(const void *state, const struct scene *scene, int action)
{
    const struct tetris_front *front = state;
    const struct tetris *game = tetris_of(&scene->seats[OWN_SEAT]);
    if (action == TETRIS_ACTION_FINESSE) {
        return front->panel.shows_keys ? OFFER_CHECKED : OFFER_PLAIN;
    }
    if (action == TETRIS_ACTION_DEMO) {
        const bool idle = !stage_is_under_way(scene->stage);
        return idle && front->match.stage == MATCH_NONE ? OFFER_PLAIN : OFFER_NONE;
    }
    if (action == TETRIS_ACTION_CONTINUE) {
        return game->phase == PHASE_LOST && front->match.stage == MATCH_NONE ? OFFER_PLAIN
                                                                             : OFFER_NONE;
    }
    if (!game->mode.practice || game->phase == PHASE_READY) {
        return OFFER_NONE;
    }
    if (action == TETRIS_ACTION_HINT) {
        return front->bot.shows_hint ? OFFER_CHECKED : OFFER_PLAIN;
    }
    if (action == TETRIS_ACTION_UNDO) {
        return OFFER_PLAIN;
    }
    if (game->phase != PHASE_RUNNING) {
        return OFFER_NONE;
    }
    return game->floating ? OFFER_PLAIN : OFFER_CHECKED;
}

const struct menu_entry training_menu[] = {
    {ENTRY_ACTION, .id = TETRIS_ACTION_FINESSE, .offer = offer},
    {ENTRY_ACTION, .id = TETRIS_ACTION_HINT, .offer = offer},
    {ENTRY_ACTION, .id = TETRIS_ACTION_UNDO, .offer = offer},
    {ENTRY_ACTION, .id = TETRIS_ACTION_GRAVITY, .offer = offer},
    {ENTRY_ACTION, .id = TETRIS_ACTION_CONTINUE, .offer = offer},
    {ENTRY_ACTION, .id = TETRIS_ACTION_DEMO, .offer = offer},
    {0},
};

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

/* Goes back to when the last piece to lock appeared. Gravity stays as it is now. */
static void undo_piece(struct seat *seat)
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

/*
 * Starts `seat` as an unranked, running game of practice from the position of `lost`, under the
 * same rules but with no goal, and with room made at the top. Fails as seat_start does.
 */
static bool start_practice(struct seat *seat, const struct seat *lost, struct error *error)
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

static void continue_as_practice(struct session *session)
{
    struct seat seat;
    struct error error;
    if (start_practice(&seat, &session->seats[OWN_SEAT], &error)) {
        session_post_play(session, seat, ORIGIN_GIVEN);
    } else {
        session_notify(session, "%s", error.message);
    }
}

void training_act(struct tetris_front *front, struct session *session, int action)
{
    const struct scene scene = session_scene(session);
    if (offer(front, &scene, action) == OFFER_NONE) {
        return;
    }
    switch (action) {
    case TETRIS_ACTION_FINESSE:
        front->panel.shows_keys = !front->panel.shows_keys;
        break;
    case TETRIS_ACTION_HINT:
        front->bot.shows_hint = !front->bot.shows_hint;
        break;
    case TETRIS_ACTION_DEMO:
        front->bot.plays_demo = true;
        session_post_new_game(session, ORIGIN_NEW);
        break;
    case TETRIS_ACTION_UNDO:
        undo_piece(&session->seats[OWN_SEAT]);
        session_post_refresh(session, ORIGIN_UNDONE);
        break;
    case TETRIS_ACTION_GRAVITY:
        seat_play(&session->seats[OWN_SEAT], TETRIS_GRAVITY, 0, 0);
        break;
    default:
        continue_as_practice(session);
    }
}
