/* Keeps a stalled link to the terminal from costing a game. */
#ifndef APP_STALL_H
#define APP_STALL_H
#include <stdbool.h>

#include "app/app.h"
#include "term/terminal.h"
#include "ui/event.h"

/* Pauses a solo game whose terminal has stalled, and says so. Call it before each frame. */
void stall_watch(struct app *app, struct terminal *terminal);
/* Whether `event` is to be dropped, because the player could not see what it would do. */
bool stall_drops(const struct app *app, struct terminal *terminal, const struct event *event);

#endif
