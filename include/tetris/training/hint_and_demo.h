/* The bot in a game for one: it shows where it would put the piece, or plays a demo. */
#ifndef TETRIS_TRAINING_HINT_AND_DEMO_H
#define TETRIS_TRAINING_HINT_AND_DEMO_H
#include <stdbool.h>

#include "app/app.h"
#include "tetris/bot/player.h"

#define HEADER_DEMO "demo" /* in app->setup, it makes each new game a demo */

struct tutor {
    struct bot_player *bot; /* NULL until it is first needed */
    bool advises;           /* stays from game to game */
    struct plan plan;
    int plan_turn; /* which piece the plan is for; 0 if there is none */
};

void tutor_free(struct tutor *tutor);
/* These three serve their namesakes in struct game. */
void tutor_begin(struct app *app);
millis tutor_think(struct app *app);
bool tutor_intercept(struct app *app, const struct event *event, int action);

/* The plan to show for the falling piece, or NULL. */
const struct plan *tutor_advice(const struct app *app);

void tutor_start_demo(struct app *app);
bool tutor_plays_demo(const struct app *app);

#endif
