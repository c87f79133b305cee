#include "tetris/sparring.h"

#include "base/utf8.h"
#include "tetris/pilot.h"
#include "tetris/rules/rules.h"
#include "tetris/strength.h"
#include "tetris/versus.h"
#include "tetris/vocabulary.h"

static void begin_round(struct app *app)
{
    pilot_reset(versus_of(app)->source.pilot);
}

/* The bot's clock is the player's, so it stands in a pause. */
static millis keep_pace(struct app *app)
{
    struct versus *versus = versus_of(app);
    const struct summary own = seat_summary(&app->match.seat);
    if (versus->stage != VERSUS_ROUND || own.phase == PHASE_READY) {
        return NEVER;
    }
    if (seat_summary(&versus->rival).phase == PHASE_READY) {
        seat_play(&versus->rival, TETRIS_START, 0, 0);
    }
    /* After the player's top-out, one more millisecond brings the verdict. */
    seat_advance(&versus->rival, own.phase == PHASE_LOST ? own.time + 1 : own.time);
    duel_deliver(&versus->rival, &app->match.seat);
    return match_real_time(&app->match, tetris_deadline(tetris_of(&versus->rival)));
}

static millis think(struct app *app)
{
    struct versus *versus = versus_of(app);
    return sparring_drive(app, versus->source.pilot, &versus->rival);
}

millis sparring_drive(const struct app *app, struct pilot *pilot, struct seat *seat)
{
    if (!match_is_live(&app->match)) {
        return NEVER;
    }
    const size_t logged = seat->log.count;
    const millis next = pilot_drive(pilot, seat);
    return seat->log.count != logged ? app->now : match_real_time(&app->match, next);
}

static void rematch(struct app *app)
{
    app_restart(app);
    if (sparring_is_next(app)) {
        sparring_begin(app);
    }
}

static void dismiss(struct versus *versus)
{
    pilot_destroy(versus->source.pilot);
}

static const struct rival_type bot = {
    .can_pause = true,
    .begin_round = begin_round,
    .tick = keep_pace,
    .think = think,
    .rematch = rematch,
    .close = dismiss,
};

bool sparring_is_next(const struct app *app)
{
    return match_phase(&app->match) == PHASE_READY && versus_of(app)->stage == VERSUS_NONE &&
           tetris_of(&app->match.seat)->mode.rounds > 0;
}

void sparring_begin(struct app *app)
{
    struct header header = header_copy(&app->match.seat.log.header);
    const char *name = config_text(app->config, SETTING_NAME);
    char player[PLAYER_NAME_SIZE];
    utf8_clean(player, sizeof player, name);
    if (player[0] != '\0') {
        header_set(&header, HEADER_PLAYER, player);
    }
    header_set(&header, HEADER_RIVAL, "Bot");
    const int strength = config_number(app->config, TETRIS_SETTING_STRENGTH);
    header_set(&header, HEADER_STRENGTH, strength_choices[strength].name);
    const struct rival_source source = {&bot, .pilot = pilot_create(WEAKEST_PILOT + strength)};
    struct error error;
    if (!versus_begin(app, source, &header, &error)) {
        pilot_destroy(source.pilot);
        app_notify(app, "%s", error.message);
    }
    header_free(&header);
}
