/* Carries out what games and screens have posted. Every change of game is decided here. */
#ifndef APP_REQUESTS_H
#define APP_REQUESTS_H

#include <stdbool.h>

#include "app/state.h"
#include "base/error.h"

void app_drain_requests(struct app *app);

/* Starts a game from the session's setup, and takes the request's activity if it does. */
bool app_start_game(struct app *app, struct request *request, struct error *error);
/* Tells the activity that it is over. It stays the session's until another takes its place. */
void app_end_activity(struct app *app, bool exiting);
/* Continues the game that was interrupted last and that nobody is playing, if there is one. */
void app_resume_latest(struct app *app);

#endif
