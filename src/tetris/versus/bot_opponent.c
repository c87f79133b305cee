#include "tetris/versus/bot_opponent.h"

#include "base/utf8.h"
#include "tetris/bot/player.h"
#include "tetris/rules/rules.h"
#include "tetris/spec.h"
#include "tetris/versus/match.h"
#include "tetris/view/strength.h"

static void begin_round(struct app *app)
{
    bot_player_reset(versus_of(app)->source.bot);
}

/* The bot's clock is the player's, so it stands in a pause. */
static millis keep_pace(struct app *app)
{
    struct versus *versus = versus_of(app);
    const struct summary own = seat_summary(&app->match.seat);
    if (versus->stage != VERSUS_ROUND || own.phase == PHASE_READY) {
        return NEVER;
    }
    if (seat_summary(&versus->opponent).phase == PHASE_READY) {
        seat_play(&versus->opponent, TETRIS_START, 0, 0);
    }
    /* After the player's top-out, one more millisecond brings the verdict. */
    seat_advance(&versus->opponent, own.phase == PHASE_LOST ? own.time + 1 : own.time);
    match_deliver(&versus->opponent, &app->match.seat);
    return match_real_time(&app->match, tetris_deadline(tetris_of(&versus->opponent)));
}

static millis think(struct app *app)
{
    struct versus *versus = versus_of(app);
    return sparring_drive(app, versus->source.bot, &versus->opponent);
}

millis sparring_drive(const struct app *app, struct bot_player *bot, struct seat *seat)
{
    if (!match_is_live(&app->match)) {
        return NEVER;
    }
    const size_t logged = seat->log.count;
    const millis next = bot_player_drive(bot, seat);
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
    bot_player_destroy(versus->source.bot);
}

static const struct opponent_type bot = {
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
    header_set(&header, HEADER_OPPONENT, "Bot");
    const int strength = config_number(app->config, TETRIS_SETTING_STRENGTH);
    header_set(&header, HEADER_STRENGTH, strength_choices[strength].name);
    const struct opponent_source source = {&bot, .bot = bot_player_create(WEAKEST_BOT + strength)};
    struct error error;
    if (!versus_begin(app, source, &header, &error)) {
        bot_player_destroy(source.bot);
        app_notify(app, "%s", error.message);
    }
    header_free(&header);
}
