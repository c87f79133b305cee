/* What each action does, and the pause. */
#ifndef APP_ACTIONS_H
#define APP_ACTIONS_H

#include <stdint.h>

#include "app/state.h"
#include "ui/event.h"

/* Does what a key bound to `action` does. */
void app_act(struct app *app, int action, enum stroke stroke);
/* Tells the game that a key, by its physical code, has come up; or that every held key has. */
void app_release_key(struct app *app, uint32_t physical);
void app_release_keys(struct app *app);
void app_pause(struct app *app);
/* Pauses because the player cannot play, and so only if the clock is running or about to. */
void app_interrupt(struct app *app);

#endif
