#include "app/saves.h"

#include <stdio.h>
#include <strings.h>

#include "app/app.h"
#include "app/results.h"
#include "base/language.h"

enum {
    CLOCK_INTERVAL = 1000, /* game time without a move after which the clock is stored, in ms */
    WARNING_TIME = 3000    /* for which no key removes the warning, in ms */
};

static const char *program_of(const struct app *app)
{
    return app->game->rules->name;
}

/* Settings, games and records share one warning, as they mostly share its cause. */
static void warn(struct app *app, const struct error *error)
{
    struct provenance *provenance = &app->config->provenance;
    app->saves.failed = true;
    if (!provenance->unwritable) {
        provenance->unwritable = true;
        app_notify(app, _("Games are not saved: %s"), error->message);
        app->notice_held_until = app->now + WARNING_TIME;
    }
}

static bool needs_saving(const struct app *app)
{
    const struct saves *saves = &app->saves;
    const struct seat *seat = &app->match.seat;
    return saves->syncer != NULL && !app->match.unrecorded &&
           !(saves->put_away && saves->revision == seat->revision) &&
           (saves->live.path != NULL || log_last_move(&seat->log) != NULL);
}

static bool write_log(struct app *app, bool with_clock)
{
    struct error error;
    if (with_clock && match_phase(&app->match) == PHASE_RUNNING) {
        seat_check(&app->match.seat);
    }
    const bool written =
        live_log_write(&app->saves.live, &app->match.seat, app->saves.syncer, &error);
    if (!written) {
        warn(app, &error);
    }
    return written;
}

static void put_away(struct app *app)
{
    app->saves.put_away = true;
    app->saves.revision = app->match.seat.revision;
}

void saves_open(struct app *app)
{
    app->saves.syncer = syncer_create();
}

void saves_close(struct app *app)
{
    struct saves *saves = &app->saves;
    if (saves->syncer == NULL) {
        return;
    }
    saves_set_aside(app);
    syncer_destroy(saves->syncer);
    if (saves->shelved) {
        live_logs_prune(program_of(app), UNFINISHED_LIMIT);
        archive_prune(program_of(app), REPLAY_LIMIT);
    }
    *saves = (struct saves){0};
}

void saves_update(struct app *app)
{
    if (needs_saving(app)) {
        const struct seat *seat = &app->match.seat;
        const millis stored = seat->log.count > 0 ? seat->log.moves[seat->log.count - 1].time : 0;
        write_log(app, app->match.paused || seat_summary(seat).time - stored >= CLOCK_INTERVAL);
    }
}

void saves_flush(struct app *app)
{
    if (needs_saving(app)) {
        write_log(app, true);
        syncer_drain(app->saves.syncer);
    }
}

void saves_finish(struct app *app)
{
    struct saves *saves = &app->saves;
    if (!needs_saving(app)) {
        return;
    }
    put_away(app);
    if (match_phase(&app->match) == PHASE_READY) {
        live_log_discard(&saves->live);
        return;
    }
    const bool whole = write_log(app, true);
    if (saves->live.path == NULL) {
        return;
    }
    struct saved_game replay;
    struct error error;
    if (!live_log_finish(&saves->live, program_of(app), saves->syncer, &replay, &error)) {
        warn(app, &error);
    } else if (whole) {
        saves->replay = replay;
    }
    saves->shelved = true;
}

static void shelve(struct app *app, struct live_log *live, const struct seat *seat)
{
    struct syncer *syncer = app->saves.syncer;
    struct saved_game replay;
    struct error error;
    if (!live_log_write(live, seat, syncer, &error) ||
        !live_log_finish(live, program_of(app), syncer, &replay, &error)) {
        live_log_release(live);
        warn(app, &error);
    }
    app->saves.shelved = true;
}

void saves_add_replay(struct app *app, const struct seat *seat)
{
    if (app->saves.syncer != NULL) {
        shelve(app, &(struct live_log){0}, seat);
    }
}

void saves_set_aside(struct app *app)
{
    results_settle(app);
    if (needs_saving(app)) {
        write_log(app, true);
        live_log_release(&app->saves.live);
        put_away(app);
        app->saves.shelved = true;
        app->match.counted = true;
    }
}

void saves_begin(struct app *app)
{
    app->saves.put_away = false;
    app->saves.replay = (struct saved_game){0};
    if (phase_is_over(match_phase(&app->match))) {
        put_away(app);
    }
}

/* A preset that the config no longer has, or a custom one, keeps the values that it was played
 * with. */
static void follow_preset(struct app *app, const struct header *header)
{
    const struct spec *spec = app->config->spec;
    const char *name = header_get(header, HEADER_PRESET);
    if (name == NULL) {
        return;
    }
    const struct preset *known = config_preset(app->config, name);
    struct preset preset = known != NULL ? *known : (struct preset){0};
    if (known == NULL || strcasecmp(name, PRESET_CUSTOM) == 0) {
        struct error ignored;
        snprintf(preset.name, sizeof preset.name, "%s", name);
        if (!header_get_values(header, spec->preset, &preset.values, &ignored)) {
            return;
        }
    }
    header_free(&app->setup);
    app->setup = preset_header(&preset, spec);
}

enum resume_result saves_continue(struct app *app, const struct saved_game *game,
                                  struct error *error)
{
    struct live_log live;
    struct seat seat;
    const enum resume_result result = live_log_take(&live, game, app->game->rules, &seat, error);
    if (result != RESUME_DONE) {
        return result;
    }
    if (seat.rules != app->game->rules) {
        /* A crash caught it on its way to the replays. */
        shelve(app, &live, &seat);
        seat_free(&seat);
        error_set(error, "%s", _("A match can only be watched"));
        return RESUME_DECLINED;
    }
    saves_set_aside(app);
    follow_preset(app, &seat.log.header);
    app_play(app, &seat);
    app->saves.live = live;
    /* If it is over, its player died before filing it. */
    app->saves.put_away = false;
    app->match.counted = false;
    app_pause(app);
    return result;
}

void saves_resume(struct app *app)
{
    struct saved_games games = {0};
    struct error damage = {""};
    archive_list(program_of(app), SHELF_UNFINISHED, &games);
    enum resume_result result = RESUME_DECLINED;
    for (size_t i = 0; i < games.count && result != RESUME_DONE; i++) {
        struct error error;
        result = saves_continue(app, &games.items[i], &error);
        if (result == RESUME_DAMAGED) {
            damage = error;
        } else if (result == RESUME_FAILED) {
            warn(app, &error);
        }
    }
    if (damage.message[0] != '\0') {
        results_show_news(app, N_("Games"), damage.message);
    }
    saved_games_free(&games);
}
