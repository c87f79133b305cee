/* Where the parts of a dialog lie, for drawing and for hit testing alike. */
#ifndef UI_DIALOG_VIEW_H
#define UI_DIALOG_VIEW_H

#include <stdbool.h>

#include "base/geometry.h"
#include "ui/canvas.h"
#include "ui/dialog.h"
#include "ui/look.h"

struct dialog_layout {
    struct rect box;
    struct rect tabs[DIALOG_TAB_LIMIT];
    struct rect rows[FIELD_LIMIT];   /* a field with its label; of no height if it is out of view */
    struct rect fields[FIELD_LIMIT]; /* the input alone */
    struct rect window;              /* the part of the body that shows */
    struct rect body;                /* the whole of it, moved by the scroll */
    struct rect message;
    struct rect buttons[DIALOG_BUTTON_LIMIT];
};

/* The width to wrap paragraphs to. */
int dialog_text_width(struct rect area);
struct dialog_layout dialog_lay_out(const struct dialog *dialog, struct rect area);

/* Only the `active` dialog, the one on top, shows its focus. */
void dialog_draw(const struct dialog *dialog, struct canvas *canvas, struct rect area, bool active,
                 const struct look *look);

/* The empty box of a dialog or a menu, with its shadow. `title` may be "". */
void panel_draw(struct canvas *canvas, struct rect box, const char *title, const struct look *look);

#endif
