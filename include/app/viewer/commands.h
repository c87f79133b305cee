/* What the keys and the mouse do in the viewer. */
#ifndef APP_VIEWER_COMMANDS_H
#define APP_VIEWER_COMMANDS_H
#include "app/viewer/playback.h"

void viewer_handle(struct app *app, struct screen *screen, const struct event *event);

#endif
