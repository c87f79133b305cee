/*
 * The text under the field in a lesson: where the player is, what is being said, and what to
 * press.
 */
#ifndef MINES_VIEW_LESSON_H
#define MINES_VIEW_LESSON_H

#include "mines/front.h"
#include "ui/canvas.h"

void mines_draw_lesson(const struct mines_front *front, const struct scene *scene,
                       struct canvas *canvas, const struct look *look, struct rect room);

#endif
