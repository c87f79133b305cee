/* The way to another game. It asks first if that would walk out on another person's match. */
#ifndef SCREENS_CONFIRM_LEAVE_H
#define SCREENS_CONFIRM_LEAVE_H
#include "app/app.h"

/* For the ways that do not ask: false, with the reason, while such a match is under way. */
bool departure_is_free(const struct app *app, struct error *error);
void departure_restart(struct app *app);
/* `preset` is an index into the config's presets. */
void departure_choose_preset(struct app *app, int preset);

#endif
