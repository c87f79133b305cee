#include "tetris/sparring.h"

#include "app/settings.h"
#include "base/language.h"
#include "base/number.h"
#include "tetris/layout.h"
#include "tetris/pilot.h"
#include "tetris/rules/rules.h"
#include "tetris/versus.h"
#include "tetris/vocabulary.h"

enum {
    STRENGTH_COUNT = STRONGEST_PILOT - WEAKEST_PILOT + 1
};

const struct choice sparring_strengths[STRENGTH_COUNT + 1] = {
    {"1", N_("Novice")},  {"2", N_("Amateur")}, {"3", N_("Skilled")},
    {"4", N_("Veteran")}, {"5", N_("Master")},  {0},
};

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

static int chosen(const struct app *app)
{
    return config_number(app->config, TETRIS_SETTING_STRENGTH);
}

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
    header_set(&header, HEADER_STRENGTH, sparring_strengths[chosen(app)].name);
    const struct rival_source source = {&bot, .pilot = pilot_create(WEAKEST_PILOT + chosen(app))};
    struct error error;
    if (!versus_begin(app, source, &header, &error)) {
        pilot_destroy(source.pilot);
        app_notify(app, "%s", error.message);
    }
    header_free(&header);
}

/* Under the hold box, and below a row for the heading. */
static struct rect list_of(struct rect area)
{
    const struct tetris_layout layout = tetris_layout_fit(area);
    return (struct rect){layout.left.x, layout.callout.y + 1, layout.left.width, STRENGTH_COUNT};
}

void sparring_draw(const struct app *app, struct canvas *canvas, struct rect area)
{
    const struct rect list = list_of(area);
    const struct style plain = look_text(&app->look, ROLE_PANEL_TEXT, ROLE_PANEL);
    struct buffer text = {0};
    buffer_printf(&text, "%s %s %s", _("Bot"), app_key_label(app, TETRIS_ACTION_LEFT).text,
                  app_key_label(app, TETRIS_ACTION_RIGHT).text);
    canvas_fill(canvas, rect_row(list, -1), ' ', plain);
    canvas_label(canvas, rect_row(list, -1), ALIGN_CENTRE, buffer_text(&text),
                 style_with(plain, STYLE_BOLD));
    for (int i = 0; i < STRENGTH_COUNT; i++) {
        const struct style style = i == chosen(app) ? look_selection(&app->look) : plain;
        buffer_truncate(&text, 0);
        buffer_printf(&text, "%s %s", i == chosen(app) ? "▶" : " ", _(sparring_strengths[i].label));
        canvas_fill(canvas, rect_row(list, i), ' ', style);
        canvas_label(canvas, rect_row(list, i), ALIGN_LEFT, buffer_text(&text), style);
    }
    buffer_free(&text);
}

void sparring_step(struct app *app, int step)
{
    settings_set_number(app, TETRIS_SETTING_STRENGTH, wrap_int(chosen(app) + step, STRENGTH_COUNT));
}

bool sparring_point(struct app *app, const struct mouse_event *mouse, struct rect area)
{
    const struct rect list = list_of(area);
    const bool picks = mouse_is_click(mouse) && rect_contains(list, mouse->at);
    if (picks) {
        settings_set_number(app, TETRIS_SETTING_STRENGTH, mouse->at.y - list.y);
    }
    return picks;
}
