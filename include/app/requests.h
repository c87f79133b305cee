/* Carries out what games and screens have posted. Every change of game is decided here. */
#ifndef APP_REQUESTS_H
#define APP_REQUESTS_H

#include <stdbool.h>

#include "app/state.h"
#include "base/error.h"

void app_drain_requests(struct app *app);

/* Starts a game from the session's setup. */
bool app_start_game(struct app *app, enum origin origin, struct error *error);
/* Continues the game that was interrupted last and that nobody is playing, if there is one. */
void app_resume_latest(struct app *app);

#endif
