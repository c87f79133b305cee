/* The bot in a game for one: it shows where it would put the piece, or plays a demo. */
#ifndef TETRIS_TRAINING_HINT_AND_DEMO_H
#define TETRIS_TRAINING_HINT_AND_DEMO_H

#include <stdbool.h>

#include "session/scene.h"
#include "tetris/bot/player.h"
#include "ui/event.h"

struct session;

/* The two switches stay from game to game. */
struct hint_and_demo {
    bool shows_hint;
    bool plays_demo;           /* each new game is the bot's, until a key or a click */
    struct bot_player *player; /* NULL until it is first needed */
    struct plan plan;
    int plan_turn; /* which piece the plan is for; 0 if there is none */
};

void hint_and_demo_free(struct hint_and_demo *bot);

/* These three serve their namesakes in struct game. */
void hint_and_demo_begin(struct hint_and_demo *bot, struct session *session);
millis hint_and_demo_think(struct hint_and_demo *bot, struct session *session);
bool hint_and_demo_intercept(struct hint_and_demo *bot, struct session *session,
                             const struct event *event, int action);

/* The plan to show for the falling piece, or NULL. */
const struct plan *hint_to_show(const struct hint_and_demo *bot, const struct scene *scene);

#endif
