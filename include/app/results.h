/* Takes the result of each ranked game to the hall of fame, once. */
#ifndef APP_RESULTS_H
#define APP_RESULTS_H
#include "app/app.h"

/* If the current game has just ended: files it, and tells the player their place. */
void results_settle(struct app *app);
/* Call it before another game takes the place of this one. If it is running, it counts as lost. */
void results_abandon(struct app *app);

/* A dialog for news of a file, whose path the bottom row would cut short. `title` is marked with
 * N_(). */
void results_show_news(struct app *app, const char *title, const char *text);

#endif
