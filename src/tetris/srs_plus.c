#include "tetris/srs_plus.h"

#include "tetris/rules/rules.h"
#include "tetris/spec.h"

static enum rotation rotation_for(const struct config *config, const struct header *header)
{
    struct mode mode;
    struct error error;
    if (!mode_read(&mode, header, &error)) {
        return ROTATION_CLASSIC; /* the rules report it when the game starts */
    }
    const bool wanted = config_number(config, TETRIS_SETTING_SRS_PLUS) != 0;
    return wanted && mode.rotation == ROTATION_SRS ? ROTATION_SRS_PLUS : mode.rotation;
}

void srs_plus_complete(const struct config *config, struct header *header)
{
    if (rotation_for(config, header) == ROTATION_SRS_PLUS) {
        header_set_value(header, &mode_parameters[MODE_ROTATION], ROTATION_SRS_PLUS);
    }
}

void srs_plus_follow(struct app *app)
{
    const struct tetris *game = tetris_of(&app->match.seat);
    if (game->phase != PHASE_READY || app->match.unrecorded ||
        game->mode.rotation == ROTATION_CLASSIC) {
        return;
    }
    const struct parameter *parameter = &mode_parameters[MODE_ROTATION];
    const enum rotation wanted = rotation_for(app->config, &app->setup);
    struct error error;
    if (wanted != ROTATION_CLASSIC && wanted != game->mode.rotation &&
        !seat_amend(&app->match.seat, parameter->key, parameter->choices[wanted].name, &error)) {
        app_notify(app, "%s", error.message);
    }
}
