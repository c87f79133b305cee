#include "tetris/training/coach.h"

#include <string.h>

#include "base/language.h"
#include "session/session.h"
#include "tetris/rules/rules.h"
#include "tetris/training/practice.h"
#include "tetris/training/undo.h"

#define HEADER_TASK "task"

enum {
    PRAISE_TIME = 900 /* ms */,
    SLICE_LIMIT = 2000
};

void coach_stop(struct coach *coach)
{
    header_free(&coach->rules);
    puzzle_dealer_free(&coach->dealer);
    *coach = (struct coach){.phase = COACH_OFF};
}

static void deal_again(struct coach *coach)
{
    coach->phase = COACH_DEALING;
    coach->slices = 0;
}

void coach_start_opener(struct coach *coach, struct session *session, const struct opener *opener)
{
    coach_stop(coach);
    coach->drills_opener = true;
    coach->opener = *opener;
    coach->rules = practice_header(session, &(struct position){.hold = BLOCK_NONE});
    deal_again(coach);
    coach_think(coach, session);
}

void coach_start_puzzles(struct coach *coach, const struct session *session)
{
    if (coach->phase == COACH_OFF) {
        coach->rules = header_copy(&session->seats[OWN_SEAT].log.header);
        header_set(&coach->rules, HEADER_UNRANKED, UNRANKED_GIVEN);
        deal_again(coach);
    }
}

static bool deal(struct coach *coach, struct session *session)
{
    struct mode mode;
    struct error error;
    if (!coach->drills_opener) {
        return puzzle_deal(&coach->dealer, &coach->rules, &session->random, &coach->puzzle);
    }
    coach->slices = SLICE_LIMIT; /* it has tried all that it will */
    return mode_read(&mode, &coach->rules, &error) &&
           opener_deal(&coach->opener, mode, &session->random, &coach->puzzle.position.queue);
}

millis coach_think(struct coach *coach, struct session *session)
{
    if (coach->phase != COACH_DEALING) {
        return NEVER;
    }
    if (deal(coach, session)) {
        struct header header = header_copy(&coach->rules);
        position_write(&coach->puzzle.position, &header);
        header_set(&header, HEADER_TASK, coach->drills_opener ? "opener" : "puzzle");
        practice_play(session, &header);
        coach->phase = COACH_WATCHING;
    } else if (++coach->slices > SLICE_LIMIT) {
        coach_stop(coach);
        session_notify(session, "%s", _("No such task can be found under the rules of this mode"));
    }
    return session->now + 1;
}

void coach_begin(struct coach *coach, struct session *session, enum origin origin)
{
    if (coach->phase == COACH_OFF) {
        return;
    }
    coach->turn = 0;
    if (header_get(&session->seats[OWN_SEAT].log.header, HEADER_TASK) != NULL) {
        session->terms.is_saved = false;
        coach->missed &= origin == ORIGIN_UNDONE;
    } else if (origin == ORIGIN_RETRY) {
        session->terms.is_saved = false;
        deal_again(coach);
        coach_think(coach, session);
    } else {
        coach_stop(coach);
    }
}

enum task_state {
    TASK_GOES_ON,
    TASK_SOLVED,
    TASK_MISSED
};

static enum task_state judge_opener(struct coach *coach, const struct tetris *game)
{
    if (game->tally.pieces < coach->opener.count) {
        return opener_plan(&coach->opener, game, &coach->next) ? TASK_GOES_ON : TASK_MISSED;
    }
    const bool spun = !coach->opener.spins || game->last_lock.clear.spin == SPIN_FULL;
    return spun && well_same_cells(game->last_lock.piece, coach->next) ? TASK_SOLVED : TASK_MISSED;
}

static enum task_state judge_puzzle(const struct dealt_puzzle *puzzle, const struct tetris *game)
{
    const struct clear clear = game->last_lock.clear;
    if (puzzle->spin_rows > 0 ? clear.spin == SPIN_FULL && clear.rows >= puzzle->spin_rows
                              : clear.perfect) {
        return TASK_SOLVED;
    }
    const bool too_high = puzzle->spin_rows == 0 && well_height(&game->well) > CLEAR_ROWS;
    return too_high || game->tally.pieces >= puzzle->count ? TASK_MISSED : TASK_GOES_ON;
}

millis coach_tick(struct coach *coach, struct session *session)
{
    struct seat *seat = &session->seats[OWN_SEAT];
    const struct tetris *game = tetris_of(seat);
    if (coach->phase == COACH_PRAISING && session->now >= coach->praise_ends &&
        !session_is_diverted(session)) {
        deal_again(coach);
    }
    if (coach->phase == COACH_WATCHING && session->requests.count == 0 &&
        game->phase == PHASE_RUNNING && coach->turn != tetris_turn(game)) {
        const enum task_state outcome =
            coach->drills_opener ? judge_opener(coach, game) : judge_puzzle(&coach->puzzle, game);
        coach->missed = outcome == TASK_MISSED || (coach->missed && coach->turn == 0);
        if (outcome == TASK_SOLVED) {
            coach->phase = COACH_PRAISING;
            coach->praise_ends = session->now + PRAISE_TIME;
            coach->solved++;
        } else if (outcome == TASK_MISSED && (game->tally.pieces > 0 || coach->turn != 0)) {
            undo_to(seat,
                    coach->drills_opener && game->tally.pieces > 0 ? game->tally.pieces - 1 : 0);
            session_post_refresh(session, ORIGIN_UNDONE);
        }
        coach->turn = tetris_turn(tetris_of(seat));
    }
    return coach->phase == COACH_PRAISING && !session_is_diverted(session) ? coach->praise_ends
                                                                           : NEVER;
}

static void write_puzzle(const struct dealt_puzzle *puzzle, const struct tetris *game, bool hint,
                         struct note *note)
{
    const int left = puzzle->count - game->tally.pieces;
    if (puzzle->spin_rows == 0) {
        buffer_printf(&note->text, _("Empty the well. Pieces left: %d"), left);
        return;
    }
    buffer_printf(&note->text,
                  puzzle->spin_rows == 2 ? _("Make a T-spin double. Pieces left: %d")
                                         : _("Make a T-spin triple. Pieces left: %d"),
                  left);
    if (!hint || left <= 0) {
        return;
    }
    const struct puzzle_step *step = &puzzle->steps[game->tally.pieces];
    if (memcmp(step->well.rows, game->well.rows, sizeof game->well.rows) == 0) {
        note->outline = step->piece;
    } else {
        buffer_join(&note->text, "\n\n", _("Undo to see the solution."));
    }
}

void coach_write(const struct coach *coach, const struct tetris *game, bool hint, struct note *note)
{
    buffer_printf(&note->heading, coach->drills_opener ? _("Built: %d") : _("Solved: %d"),
                  coach->solved);
    if (coach->phase != COACH_WATCHING) {
        buffer_add(&note->text, _("Well done!"));
        return;
    }
    if (coach->drills_opener) {
        buffer_add(&note->text, _(coach->opener.title));
        note->outline = coach->next;
    } else {
        write_puzzle(&coach->puzzle, game, hint, note);
    }
    if (coach->missed) {
        buffer_join(&note->text, "\n\n",
                    coach->drills_opener ? _("A miss, taken back. Follow the outline.")
                                         : _("A miss. Try it again."));
    }
}
