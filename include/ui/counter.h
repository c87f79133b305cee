/* A number in digits three rows tall: heavy lines as glyphs, and seven segments as pictures. */
#ifndef UI_COUNTER_H
#define UI_COUNTER_H

#include "base/geometry.h"
#include "ui/canvas.h"
#include "ui/style.h"

enum {
    COUNTER_ROWS = 3,
    COUNTER_DIGIT_COLUMNS = 3
};

/* `text` holds digits, spaces and minus signs, and points, commas and colons one column wide. */
int counter_width(const char *text);
/* From its top left corner. It is not for an ASCII look, which should write the number plainly. */
void counter_draw(struct canvas *canvas, struct point at, const char *text, struct style style);

#endif
