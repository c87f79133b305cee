/*
 * A game must be counted once, wherever a crash or a full disk stops us, but its log and the
 * records are two files that cannot change together. So the log is first renamed to "pending". The
 * game is then counted in one write of the records, which also notes the log's name. Only then does
 * the log move to the replays. A later start finds any log that is still pending, and the note
 * tells it whether to count that or only to move it.
 *
 * A rename needs no room, but the end of a log may never get written. A win then comes back to be
 * finished again. A game that was lost, given up or helped must not, since the player has seen more
 * than its file knows, so it is renamed to "forfeited" instead, and counts as it stands.
 */
#include "app/saves.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "session/record_stats.h"
#include "store/game_index.h"
#include "store/record_file.h"

enum {
    CLOCK_INTERVAL = 1000, /* game time without a move after which the clock is stored, in ms */
    WARNING_TIME = 3000    /* for which no key removes the warning, in ms */
};

struct saves saves_open(void)
{
    return (struct saves){.syncer = syncer_create(), .match.game.shelf = SHELF_PENDING};
}

static void queue(struct saves *saves, struct seat *seat, struct save save, bool given_up)
{
    RESERVE(struct left_game, saves->left, saves->left_capacity, saves->left_count + 1);
    saves->left[saves->left_count++] = (struct left_game){*seat, save, given_up};
    *seat = (struct seat){0};
}

void saves_leave(struct saves *saves, struct session *session, bool given_up)
{
    if (session->activity.type->is_saved) {
        queue(saves, &session->seat, saves->current, given_up);
    }
}

void saves_let_go(struct saves *saves)
{
    if (saves->kept.seat.state != NULL) {
        queue(saves, &saves->kept.seat, saves->kept.save, saves->kept.given_up);
    }
}

void saves_keep(struct saves *saves, struct session *session, bool given_up)
{
    saves_let_go(saves);
    seat_check(&session->seat);
    saves->kept = (struct left_game){session->seat, saves->current, given_up};
    session->seat = (struct seat){0};
}

/* An aid is a move here, since a retry has the same board. A mark before the start is none. */
bool saves_can_undo(const struct saves *saves, const struct session *session)
{
    const struct log *log = &session->seat.log;
    const bool is_untouched = stage_of(&session->seat) == STAGE_READY && !session->seat.aided;
    bool can = saves->kept.seat.state != NULL && saves->kept.given_up &&
               stage_of(&session->seat) != STAGE_OVER;
    for (size_t i = saves->unplayed_count; can && !is_untouched && i < log->count; i++) {
        can = log->moves[i].kind == MOVE_CHECK || log->moves[i].kind == MOVE_PAUSE;
    }
    return can;
}

void saves_begin(struct saves *saves, const struct session *session)
{
    const struct seat *seat = &session->seat;
    const bool over = stage_of(seat) == STAGE_OVER;
    saves->current = (struct save){.put_away = over, .revision = seat->revision, .counted = over};
}

/* If it is over, its player died before filing it, so it has yet to be counted. */
void saves_continue(struct saves *saves, struct session *session, struct save save)
{
    saves->current = save;
    memcpy(session->save_name, save.live.game.name, sizeof session->save_name);
}

void saves_add_replay(struct saves *saves, struct seat *seat)
{
    queue(saves, seat, (struct save){.live = saves->match, .counted = true}, true);
    saves->match = (struct live_log){.game.shelf = SHELF_PENDING};
}

static bool needs_saving(const struct save *save, const struct seat *seat)
{
    return !(save->put_away && save->revision == seat->revision) &&
           (save->live.path != NULL || log_last_move(&seat->log) != NULL);
}

bool saves_has_ending(const struct saves *saves, const struct session *session)
{
    const struct seat *seat = &session->seat;
    return session->activity.type->is_saved && stage_of(seat) == STAGE_OVER &&
           (!saves->current.counted || needs_saving(&saves->current, seat));
}

void saves_warn(struct session *session, const struct error *error)
{
    if (session_note_stored(session, STORED_GAMES, error)) {
        session_notify(session, "%s", session->unstored[STORED_GAMES].message);
        session_hold_notice(session, WARNING_TIME);
    }
}

enum resume_result saves_take(struct saves *saves, struct session *session,
                              const struct saved_game *game, struct live_log *live,
                              struct seat *seat, struct error *error)
{
    const struct rules *rules = session->game->rules;
    const enum resume_result result = live_log_take(live, game, rules, seat, error);
    if (result != RESUME_DONE || seat->rules->is_for_one) {
        return result;
    }
    /* An earlier release wrote matches here, on their way to the replays. */
    queue(saves, seat, (struct save){.live = *live, .counted = true}, true);
    error_set(error, "%s", _("A match can only be watched"));
    return RESUME_DECLINED;
}

static bool has_unwritten_aid(const struct live_log *live, const struct seat *seat)
{
    bool found = false;
    for (size_t i = live->count;
         live->path != NULL && live->game.shelf == SHELF_UNFINISHED && i < seat->log.count; i++) {
        found = found || seat->log.moves[i].kind == MOVE_AID;
    }
    return found;
}

static bool write_log(struct saves *saves, struct session *session, struct live_log *live,
                      const struct seat *seat)
{
    struct error error;
    const bool written = live_log_write(live, seat, saves->syncer, &error);
    if (written) {
        session_note_stored(session, STORED_GAMES, NULL);
    } else {
        saves_warn(session, &error);
    }
    if (!written && has_unwritten_aid(live, seat) &&
        !live_log_move(live, seat->rules->name, SHELF_FORFEITED, &error)) {
        live_log_discard(live); /* the next write makes a new one */
    }
    return written;
}

/* For a game that goes on, and so is no longer forfeited once its file is whole. */
static void write_unfinished(struct saves *saves, struct session *session, struct live_log *live,
                             const struct seat *seat)
{
    struct error ignored;
    if (write_log(saves, session, live, seat) && live->game.shelf == SHELF_FORFEITED) {
        live_log_move(live, seat->rules->name, SHELF_UNFINISHED, &ignored);
    }
}

/* So that the log holds the time since the last move too. */
static void log_clock(struct seat *seat)
{
    if (stage_of(seat) == STAGE_RUNNING) {
        seat_check(seat);
    }
}

static void note_put_away(struct save *save, const struct seat *seat)
{
    save->put_away = true;
    save->revision = seat->revision;
}

/*
 * The file becomes pending before it gets the last move, so a game that is over never lies among
 * the unfinished ones, where only resuming it would count it. Returns whether the file is whole.
 * The error says why, if it is still among them.
 */
static bool make_pending(struct saves *saves, struct session *session, struct live_log *live,
                         struct seat *seat, struct error *error)
{
    const enum phase phase = seat_summary(seat).phase;
    const enum shelf shelf = phase == PHASE_WON && !seat->aided ? SHELF_PENDING : SHELF_FORFEITED;
    if (live->path == NULL) {
        live->game.shelf = shelf;
    } else {
        live_log_move(live, seat->rules->name, shelf, error);
    }
    log_clock(seat);
    const bool whole = write_log(saves, session, live, seat);
    if (!whole && phase == PHASE_LOST && live->game.shelf == SHELF_UNFINISHED) {
        live_log_discard(live); /* or it would come back from before the loss */
    }
    return whole;
}

static void make_replay(struct saves *saves, struct session *session, struct live_log *live)
{
    struct error error;
    if (live->path != NULL &&
        !live_log_finish(live, session->game->spec->program, saves->syncer, &error)) {
        saves_warn(session, &error);
    }
}

/* Takes over the log, which is `whole` if it can serve as the result's replay. */
static void count(struct results *results, const struct session *session, struct result *result,
                  struct live_log *live, bool whole)
{
    if (whole) {
        memcpy(result->outcome.record.replay, live->game.name, sizeof live->game.name);
    }
    result->log = *live;
    *live = (struct live_log){0};
    results_add(results, session, result);
}

static void finish(struct saves *saves, struct session *session, struct save *save,
                   struct seat *seat, struct results *results)
{
    struct live_log *live = &save->live;
    struct result result;
    if (stage_of(seat) == STAGE_READY) {
        if (results_prepare(&result, session, seat)) {
            count(results, session, &result, live, false); /* a daily, whose day is free again */
        }
        live_log_discard(live);
        return;
    }
    struct error unmoved = {""};
    const bool whole =
        needs_saving(save, seat) && make_pending(saves, session, live, seat, &unmoved);
    /* A visitor's share of the disk is better spent on games, which are too few to need it. */
    if (whole && session->ticket == NULL) {
        const struct game_facts facts = game_facts_of(&live->game, seat, (int64_t)live->length,
                                                      record_stats_difficulty(session->game, seat));
        game_index_add(seat->rules->name, &facts);
    }
    if (save->counted || !results_prepare(&result, session, seat)) {
        make_replay(saves, session, live);
    } else if (live->path != NULL && live->game.shelf == SHELF_UNFINISHED) {
        live_log_release(live, seat->rules->name); /* whoever resumes it will count it */
        saves_warn(session, &unmoved);
    } else {
        count(results, session, &result, live, whole);
    }
    *live = (struct live_log){0};
    note_put_away(save, seat);
    save->counted = true;
    saves->shelved = true;
}

/* A win whose last move never reached the disk, and that is not counted, can be resumed. */
static void recover(struct saves *saves, struct session *session, const struct saved_game *game,
                    struct results *results)
{
    const struct rules *rules = session->game->rules;
    struct live_log live;
    struct seat seat;
    struct error error;
    if (live_log_take(&live, game, rules, &seat, &error) != RESUME_DONE) {
        return;
    }
    struct result result;
    const bool counted = !seat.rules->is_for_one || record_file_has_counted(rules->name, live.path);
    if (!counted && stage_of(&seat) != STAGE_OVER && game->shelf == SHELF_PENDING) {
        live_log_move(&live, rules->name, SHELF_UNFINISHED, &error);
        live_log_release(&live, rules->name);
    } else if (!counted && results_prepare(&result, session, &seat)) {
        result.delayed = true;
        result.outcome.record.date = game->left_at > 0 ? game->left_at / NANOS_PER_SECOND : 0;
        count(results, session, &result, &live, true);
    } else {
        make_replay(saves, session, &live);
    }
    seat_free(&seat);
}

void saves_recover(struct saves *saves, struct session *session, struct results *results)
{
    struct saved_games games = {0};
    archive_list_latest(session->game->spec->program, SHELF_PENDING, RESULT_LIMIT / 2, &games);
    archive_list_latest(session->game->spec->program, SHELF_FORFEITED, RESULT_LIMIT / 2, &games);
    saved_games_sort(&games); /* a streak depends on their order */
    for (size_t i = games.count; i > 0; i--) {
        recover(saves, session, &games.items[i - 1], results);
    }
    saved_games_free(&games);
    saves->recovered = true;
}

static void set_aside(struct saves *saves, struct session *session, struct save *save,
                      struct seat *seat)
{
    if (needs_saving(save, seat)) {
        log_clock(seat);
        write_unfinished(saves, session, &save->live, seat);
        live_log_release(&save->live, seat->rules->name);
        note_put_away(save, seat);
        saves->shelved = true;
    }
}

/* A daily challenge that never began is not worth coming back to. */
static bool can_be_resumed(const struct seat *seat)
{
    return stage_of(seat) == STAGE_RUNNING ||
           (stage_of(seat) == STAGE_READY && daily_day_of(seat) == NO_DAY);
}

static void put_away_left_games(struct saves *saves, struct session *session,
                                struct results *results)
{
    for (size_t i = 0; i < saves->left_count; i++) {
        struct left_game *game = &saves->left[i];
        if (game->save.is_dropped) {
            live_log_discard(&game->save.live);
        } else if (game->given_up || !can_be_resumed(&game->seat)) {
            finish(saves, session, &game->save, &game->seat, results);
        } else {
            set_aside(saves, session, &game->save, &game->seat);
        }
        seat_free(&game->seat);
    }
    saves->left_count = 0;
}

void saves_update(struct saves *saves, struct session *session, struct results *results)
{
    struct save *save = &saves->current;
    struct seat *seat = &session->seat;
    const struct seat *recording = session_recording(session);
    if (!saves->recovered) {
        saves_recover(saves, session, results);
    }
    if (saves->kept.given_up && !saves_can_undo(saves, session)) {
        saves_let_go(saves);
    } else if (saves->kept.seat.state != NULL) {
        write_log(saves, session, &saves->kept.save.live, &saves->kept.seat);
    }
    put_away_left_games(saves, session, results);
    if (saves_has_ending(saves, session)) {
        finish(saves, session, save, seat, results);
    } else if (session->activity.type->is_saved && needs_saving(save, seat)) {
        const millis stored = seat->log.count > 0 ? seat->log.moves[seat->log.count - 1].time : 0;
        const bool stale = seat_summary(seat).time - stored >= CLOCK_INTERVAL;
        if (session->clock.paused || stale) {
            log_clock(seat);
        }
        write_unfinished(saves, session, &save->live, seat);
    } else if (recording != NULL && recording->log.count > 0) {
        write_log(saves, session, &saves->match, recording);
    }
    memcpy(session->save_name, save->live.game.name, sizeof session->save_name);
}

void saves_flush(struct saves *saves, struct session *session)
{
    struct seat *seat = &session->seat;
    if (session->activity.type->is_saved && needs_saving(&saves->current, seat)) {
        log_clock(seat);
        write_log(saves, session, &saves->current.live, seat);
    }
    syncer_drain(saves->syncer);
}

void saves_set_aside(struct saves *saves, struct session *session, struct results *results)
{
    saves_let_go(saves);
    saves_update(saves, session, results);
    if (session->activity.type->is_saved && can_be_resumed(&session->seat)) {
        set_aside(saves, session, &saves->current, &session->seat);
    } else if (session->activity.type->is_saved) {
        finish(saves, session, &saves->current, &session->seat, results);
    }
}

void saves_close(struct saves *saves, const struct session *session)
{
    const char *program = session->game->spec->program;
    syncer_destroy(saves->syncer);
    if (saves->shelved) {
        live_logs_prune(program, UNFINISHED_LIMIT);
    }
    for (size_t i = 0; i < saves->left_count; i++) {
        seat_free(&saves->left[i].seat);
    }
    seat_free(&saves->kept.seat);
    free(saves->left);
    *saves = (struct saves){0};
}
