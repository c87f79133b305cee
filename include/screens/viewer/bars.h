/* The viewer's two rows: the progress bar at the top, and the hints at the bottom. */
#ifndef SCREENS_VIEWER_BARS_H
#define SCREENS_VIEWER_BARS_H

#include "screens/viewer/playback.h"
#include "ui/canvas.h"

/* `scene` is the one that the viewer's screen is drawn in. */
void viewer_bars_draw(const struct viewer *viewer, const struct scene *scene,
                      struct canvas *canvas);

/* In the rest, `area` lies between the two rows. */

struct rect viewer_bars_progress(const struct viewer *viewer, struct rect area);
/* The game time that a click in the screen column `x` asks for. */
millis viewer_bars_time_at(const struct viewer *viewer, struct rect area, int x);
/* The game time at which the top row next changes. */
millis viewer_bars_next_change(const struct viewer *viewer, struct rect area);
/* The key that a click on a screen cell stands for, or CODE_NONE. */
uint32_t viewer_bars_key_at(const struct viewer *viewer, struct rect area, struct point at);

#endif
