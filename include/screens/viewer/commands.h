/* What the keys and the mouse do in the viewer. */
#ifndef SCREENS_VIEWER_COMMANDS_H
#define SCREENS_VIEWER_COMMANDS_H
#include "screens/viewer/playback.h"

void viewer_handle(struct app *app, struct screen *screen, const struct event *event);

#endif
