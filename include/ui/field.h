/* One input of a form: a toggle, a number, a choice or a line of text. */
#ifndef UI_FIELD_H
#define UI_FIELD_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"
#include "core/parameter.h"
#include "ui/canvas.h"
#include "ui/event.h"
#include "ui/look.h"

struct field {
    struct parameter parameter; /* its label, type and limits; the choices are in `options` */
    int id;                     /* for its owner */
    int value;                  /* of a toggle or a choice */
    char **options;             /* passed through _() when drawn */
    size_t option_count;
    size_t option_capacity;
    struct buffer text; /* of a number or a text */
    size_t caret;       /* a byte offset in `text` */
    bool fresh;         /* typing replaces the text, as if it were all selected */
    const char *help;   /* what it does, marked with N_(); or NULL */
    bool greyed;        /* it has no effect here, though it can still be set */
};

/* A choice takes its options from the parameter, if that has any. */
struct field field_create(const struct parameter *parameter, int id, int value);
void field_add_option(struct field *field, const char *label);
void field_set_text(struct field *field, const char *text);
void field_free(struct field *field);

/* The value of anything but a text. A number that is out of range gives an error that names it. */
bool field_number(const struct field *field, int *value, struct error *error);

/* Whether the field has a use for this key or text event. */
bool field_wants(const struct field *field, const struct event *event);
/* These two return whether the value changed. */
bool field_handle(struct field *field, const struct event *event);
/* A click `column` columns into a field that is drawn `width` wide. */
bool field_click(struct field *field, int column, int width);

int field_width(const struct field *field);
void field_draw(const struct field *field, struct canvas *canvas, struct rect rect, bool focused,
                const struct look *look);

#endif
