/* The two rows of text under the field. */
#ifndef MINES_VIEW_MESSAGE_H
#define MINES_VIEW_MESSAGE_H

#include "app/app.h"
#include "mines/view/layout.h"
#include "ui/canvas.h"

void mines_draw_message(const struct app *app, struct canvas *canvas, const struct look *look,
                        const struct mines_layout *layout);

#endif
