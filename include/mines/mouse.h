/* Playing with the mouse. */
#ifndef MINES_MOUSE_H
#define MINES_MOUSE_H

#include <stdbool.h>

#include "app/app.h"
#include "base/geometry.h"
#include "mines/front.h"
#include "ui/event.h"

void mines_point(struct app *app, const struct mouse_event *mouse, struct rect area);

/* Whether a button that will open or chord is down on `kind` of thing. */
bool pointer_presses(const struct pointer *pointer, enum target_kind kind);
/* Whether `cell` sinks, because letting go would try to open it. */
bool pointer_sinks(const struct pointer *pointer, const struct sight *sight, struct point cell);

#endif
