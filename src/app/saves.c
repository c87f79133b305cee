#include "app/saves.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"

enum {
    CLOCK_INTERVAL = 1000, /* game time without a move after which the clock is stored, in ms */
    WARNING_TIME = 3000    /* for which no key removes the warning, in ms */
};

struct saves saves_open(void)
{
    return (struct saves){.syncer = syncer_create()};
}

static void queue(struct saves *saves, struct seat *seat, struct save save, bool given_up)
{
    RESERVE(struct left_game, saves->left, saves->left_capacity, saves->left_count + 1);
    saves->left[saves->left_count++] = (struct left_game){*seat, save, given_up};
    *seat = (struct seat){0};
}

void saves_leave(struct saves *saves, struct session *session, bool given_up)
{
    if (session->terms.is_saved) {
        queue(saves, &session->seats[OWN_SEAT], saves->current, given_up);
    }
}

void saves_begin(struct saves *saves, const struct session *session)
{
    const struct seat *seat = &session->seats[OWN_SEAT];
    const bool over = stage_of(seat) == STAGE_OVER;
    saves->current = (struct save){.put_away = over, .revision = seat->revision, .counted = over};
}

/* If it is over, its player died before filing it, so it has yet to be counted. */
void saves_continue(struct saves *saves, struct live_log live)
{
    saves->current = (struct save){.live = live};
}

void saves_add_replay(struct saves *saves, struct seat *seat)
{
    queue(saves, seat, (struct save){.counted = true}, true);
}

static bool needs_saving(const struct save *save, const struct seat *seat)
{
    return !(save->put_away && save->revision == seat->revision) &&
           (save->live.path != NULL || log_last_move(&seat->log) != NULL);
}

bool saves_has_ending(const struct saves *saves, const struct session *session)
{
    const struct seat *seat = &session->seats[OWN_SEAT];
    return session->terms.is_saved && stage_of(seat) == STAGE_OVER &&
           (!saves->current.counted || needs_saving(&saves->current, seat));
}

/* Settings, games and records share one warning, as they mostly share its cause. */
void saves_warn(struct saves *saves, struct session *session, const struct error *error)
{
    struct provenance *provenance = &session->config->provenance;
    saves->failed = true;
    if (!provenance->unwritable) {
        provenance->unwritable = true;
        session_notify(session, _("Games are not saved: %s"), error->message);
        session->notice.held_until = session->now + WARNING_TIME;
    }
}

enum resume_result saves_take(struct saves *saves, struct session *session,
                              const struct saved_game *game, struct live_log *live,
                              struct seat *seat, struct error *error)
{
    const struct rules *rules = session->game->rules;
    const enum resume_result result = live_log_take(live, game, rules, seat, error);
    if (result != RESUME_DONE || seat->rules == rules) {
        return result;
    }
    /* A crash caught it on its way to the replays. */
    queue(saves, seat, (struct save){.live = *live, .counted = true}, true);
    error_set(error, "%s", _("A match can only be watched"));
    return RESUME_DECLINED;
}

static bool write_log(struct saves *saves, struct session *session, struct save *save,
                      struct seat *seat, bool with_clock)
{
    struct error error;
    if (with_clock && stage_of(seat) == STAGE_RUNNING) {
        seat_check(seat);
    }
    const bool written = live_log_write(&save->live, seat, saves->syncer, &error);
    if (!written) {
        saves_warn(saves, session, &error);
    }
    return written;
}

static void note_put_away(struct save *save, const struct seat *seat)
{
    save->put_away = true;
    save->revision = seat->revision;
}

/* Returns the replay that the game has become. Its name is empty if there is none, or no whole one.
 */
static struct saved_game make_replay(struct saves *saves, struct session *session,
                                     struct save *save, struct seat *seat)
{
    const struct saved_game none = {0};
    note_put_away(save, seat);
    if (stage_of(seat) == STAGE_READY) {
        live_log_discard(&save->live);
        return none;
    }
    const bool whole = write_log(saves, session, save, seat, true);
    if (save->live.path == NULL) {
        return none;
    }
    struct saved_game replay;
    struct error error;
    saves->shelved = true;
    if (!live_log_finish(&save->live, seat->rules->name, saves->syncer, &replay, &error)) {
        saves_warn(saves, session, &error);
        return none;
    }
    return whole ? replay : none;
}

/* The log goes first, so that no crash leaves a counted game to be resumed. */
static void finish(struct saves *saves, struct session *session, struct save *save,
                   struct seat *seat, struct results *results)
{
    const struct saved_game replay =
        needs_saving(save, seat) ? make_replay(saves, session, save, seat) : (struct saved_game){0};
    if (!save->counted && stage_of(seat) != STAGE_READY) {
        save->counted = true;
        results_add(results, session, seat, replay.name, saves->failed);
    }
}

static void set_aside(struct saves *saves, struct session *session, struct save *save,
                      struct seat *seat)
{
    if (needs_saving(save, seat)) {
        write_log(saves, session, save, seat, true);
        live_log_release(&save->live);
        note_put_away(save, seat);
        saves->shelved = true;
    }
}

static void put_away_left_games(struct saves *saves, struct session *session,
                                struct results *results)
{
    for (size_t i = 0; i < saves->left_count; i++) {
        struct left_game *game = &saves->left[i];
        if (game->given_up || stage_of(&game->seat) == STAGE_OVER) {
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
    struct seat *seat = &session->seats[OWN_SEAT];
    put_away_left_games(saves, session, results);
    if (saves_has_ending(saves, session)) {
        finish(saves, session, save, seat, results);
    } else if (session->terms.is_saved && needs_saving(save, seat)) {
        const millis stored = seat->log.count > 0 ? seat->log.moves[seat->log.count - 1].time : 0;
        const bool stale = seat_summary(seat).time - stored >= CLOCK_INTERVAL;
        write_log(saves, session, save, seat, session->clock.paused || stale);
    }
    memcpy(session->save_name, save->live.game.name, sizeof session->save_name);
}

void saves_flush(struct saves *saves, struct session *session)
{
    struct seat *seat = &session->seats[OWN_SEAT];
    if (session->terms.is_saved && needs_saving(&saves->current, seat)) {
        write_log(saves, session, &saves->current, seat, true);
    }
    syncer_drain(saves->syncer);
}

void saves_set_aside(struct saves *saves, struct session *session, struct results *results)
{
    saves_update(saves, session, results);
    if (session->terms.is_saved) {
        set_aside(saves, session, &saves->current, &session->seats[OWN_SEAT]);
    }
}

void saves_close(struct saves *saves, const struct session *session)
{
    const char *program = session->game->spec->program;
    syncer_destroy(saves->syncer);
    if (saves->shelved) {
        live_logs_prune(program, UNFINISHED_LIMIT);
        archive_prune(program, REPLAY_LIMIT);
    }
    for (size_t i = 0; i < saves->left_count; i++) {
        seat_free(&saves->left[i].seat);
    }
    free(saves->left);
    *saves = (struct saves){0};
}
