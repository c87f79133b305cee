/* Routes each event: to the top screen, the pause menu, the bars or the game. */
#ifndef APP_INPUT_H
#define APP_INPUT_H

#include "app/app.h"
#include "ui/event.h"

/* Not while app_awaits_files. */
void input_handle(struct app *app, const struct event *event);

#endif
