/* The viewer's two rows: the progress bar at the top, and the hints at the bottom. */
#ifndef SCREENS_VIEWER_BARS_H
#define SCREENS_VIEWER_BARS_H
#include <stdint.h>

#include "screens/viewer/playback.h"

void controls_draw(const struct app *app, const struct viewer *viewer, struct canvas *canvas);

struct rect controls_bar(const struct viewer *viewer);
/* The game time that a click in the screen column `x` asks for. */
millis controls_time_at(const struct viewer *viewer, int x);
/* The game time at which the top row next changes. */
millis controls_next_change(const struct viewer *viewer);
/* The key that a click on a screen cell stands for, or CODE_NONE. */
uint32_t controls_key_at(const struct viewer *viewer, struct point at);

#endif
