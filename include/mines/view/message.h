/* The two rows of text under the field. */
#ifndef MINES_VIEW_MESSAGE_H
#define MINES_VIEW_MESSAGE_H

#include "mines/front.h"
#include "mines/view/layout.h"
#include "ui/canvas.h"

void mines_draw_message(const struct mines_front *front, const struct scene *scene,
                        struct canvas *canvas, const struct look *look,
                        const struct mines_layout *layout);

#endif
