#include "tetris/training/hint_and_demo.h"

#include "session/session.h"
#include "tetris/rules/rules.h"
#include "tetris/versus/bot_opponent.h"

enum {
    DEMO_REST = 4000, /* ms for which a demo's result is shown */
};

static struct bot_player *player_of(struct hint_and_demo *bot)
{
    if (bot->player == NULL) {
        bot->player = bot_player_create(STRONGEST_BOT);
    }
    return bot->player;
}

void hint_and_demo_free(struct hint_and_demo *bot)
{
    bot_player_destroy(bot->player);
}

void hint_and_demo_begin(struct hint_and_demo *bot, struct session *session)
{
    bot->plan_turn = 0;
    if (bot->player != NULL) {
        bot_player_reset(bot->player);
    }
    if (bot->plays_demo) {
        session->terms = (struct terms){.pausing = PAUSES_NEVER, .is_saved = false};
        seat_aid(&session->seats[OWN_SEAT]);
    }
}

bool hint_and_demo_intercept(struct hint_and_demo *bot, struct session *session,
                             const struct event *event, int action)
{
    if (!bot->plays_demo || action == ACTION_QUIT) {
        return false;
    }
    const bool pressed = event->kind == EVENT_KEY && event->key.stroke == STROKE_PRESS;
    if (pressed || (event->kind == EVENT_MOUSE && mouse_is_click(&event->mouse))) {
        bot->plays_demo = false;
        session_post_new_game(session, ORIGIN_NEW);
    }
    return true;
}

static millis play_demo(struct hint_and_demo *bot, struct session *session)
{
    const enum stage stage = session_stage(session);
    const millis ended_at = session->clock.ended_at;
    if (stage == STAGE_RUNNING) {
        return bot_opponent_drive(player_of(bot), &session->seats[OWN_SEAT], session);
    }
    if (stage == STAGE_READY) {
        seat_play(&session->seats[OWN_SEAT], TETRIS_START, 0, 0);
    } else if (session->now - ended_at < DEMO_REST) {
        return ended_at == NEVER ? session->now : ended_at + DEMO_REST;
    } else {
        session_post_new_game(session, ORIGIN_NEW);
    }
    return session->now;
}

static bool wants_hint(const struct hint_and_demo *bot, const struct scene *scene)
{
    const struct mode *mode = &tetris_of(&scene->seats[OWN_SEAT])->mode;
    return bot->shows_hint && !bot->plays_demo && scene_is_live(scene) && mode->practice &&
           mode->puzzle == PUZZLE_NONE;
}

millis hint_and_demo_think(struct hint_and_demo *bot, struct session *session)
{
    const struct scene scene = session_scene(session);
    const struct tetris *game = tetris_of(&session->seats[OWN_SEAT]);
    if (bot->plays_demo) {
        return play_demo(bot, session);
    }
    if (!wants_hint(bot, &scene) || bot->plan_turn == tetris_turn(game)) {
        return NEVER;
    }
    if (bot_player_advise(player_of(bot), game, &bot->plan)) {
        bot->plan_turn = tetris_turn(game);
    }
    return session->now;
}

const struct plan *hint_to_show(const struct hint_and_demo *bot, const struct scene *scene)
{
    const bool current =
        wants_hint(bot, scene) && bot->plan_turn == tetris_turn(tetris_of(&scene->seats[OWN_SEAT]));
    return current && bot->plan.piece.kind != BLOCK_NONE ? &bot->plan : NULL;
}
