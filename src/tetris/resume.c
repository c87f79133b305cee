#include "tetris/resume.h"

#include <string.h>

#include "tetris/rules/rules.h"

static void follow_position(struct app *app, const struct header *header)
{
    header_free(&app->setup);
    app->setup = header_copy(header);
    header_remove(&app->setup, HEADER_SEED);
}

/* One that came from a replay or from a lost game has a level that nobody chose. */
static bool is_of_chosen_level(const struct header *header)
{
    const char *reason = header_get(header, HEADER_UNRANKED);
    return reason == NULL || strcmp(reason, UNRANKED_SEEDED) == 0;
}

void tetris_resume_follow(struct app *app)
{
    const struct header *header = &app->match.seat.log.header;
    const struct tetris *game = tetris_of(&app->match.seat);
    if (game->phase == PHASE_READY) {
        return;
    }
    if (header_is_given(header) && !header_is_given(&app->setup)) {
        follow_position(app, header);
    } else if (is_of_chosen_level(header)) {
        header_set_value(&app->setup, &mode_parameters[MODE_LEVEL], game->mode.level);
    }
}
