#include "tetris/animation.h"

#include "base/number.h"
#include "session/session.h"
#include "tetris/rules/rules.h"
#include "tetris/spec.h"
#include "tetris/view/figures.h"

enum {
    FLASH_TIME = 110,
};

struct animation animation_start(const struct tetris *game)
{
    return (struct animation){callout_start(game), NEVER};
}

/* Returns the game time at which the callout or the clock next changes. */
static millis advance_callout(struct animation *animation, const struct tetris *game,
                              const struct look *look)
{
    callout_advance(&animation->callout, game);
    return earliest(animation->callout.ends, figures_deadline(game, !look->sparse));
}

millis animation_tick(struct animation *animation, const struct session *session, unsigned effects)
{
    if ((effects & EFFECT_CLEAR) != 0 && !session->look.sparse) {
        animation->flash_ends = session->now + FLASH_TIME;
    }
    if (session->now >= animation->flash_ends || !session_is_live(session)) {
        animation->flash_ends = NEVER;
    }
    const millis next =
        advance_callout(animation, tetris_of(&session->seats[OWN_SEAT]), &session->look);
    return earliest(animation->flash_ends, session_real_time(session, next));
}

millis animation_seek(struct animation *animation, const struct scene *scene)
{
    const struct tetris *game = tetris_of(&scene->seats[OWN_SEAT]);
    const millis flash_ends = game->last_lock.time + FLASH_TIME;
    const bool flashing =
        !scene->look->sparse && game->last_lock.clear.rows > 0 && game->time < flash_ends;
    animation->flash_ends = flashing ? flash_ends : NEVER;
    if (game->tally.pieces < animation->callout.pieces) {
        animation->callout = (struct callout){.ends = NEVER};
    }
    return earliest(animation->flash_ends, advance_callout(animation, game, scene->look));
}

const struct glow *animation_glow(const struct animation *animation, const struct scene *scene,
                                  struct glow glow[GLOW_COUNT])
{
    if (animation->flash_ends == NEVER || !scene_is_live(scene)) {
        return NULL;
    }
    const struct tetris *game = tetris_of(&scene->seats[OWN_SEAT]);
    for (int i = 0; i < GLOW_COUNT; i++) {
        const bool lit = i != GLOW_WALLS && row_set_has(game->last_clear, i / WELL_WIDTH);
        glow[i] = (struct glow){scene->look->colours[TETRIS_ROLE_FLASH], lit ? PERCENT : 0};
    }
    return glow;
}
