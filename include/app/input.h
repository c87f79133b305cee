/* Routes each event: to the top screen, the pause menu, the bars or the game. */
#ifndef APP_INPUT_H
#define APP_INPUT_H

#include "app/app.h"
#include "ui/event.h"

/*
 * The event as the player means it. A Shift or Ctrl that serves as a game key modifies no other, so
 * that Ctrl to rotate and c to hold do not add up to Ctrl-C. A letter that is bound itself, such as
 * a Russian one, does not stand for the key in its place.
 */
struct event input_as_meant(const struct app *app, struct event event);

/* Not while app_awaits_files. */
void input_handle(struct app *app, const struct event *event);

#endif
