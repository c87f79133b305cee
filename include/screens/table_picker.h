/* What the screens that show one table of app->hall at a time share: the field that turns them. */
#ifndef SCREENS_TABLE_PICKER_H
#define SCREENS_TABLE_PICKER_H
#include "app/app.h"

enum {
    FIELD_TABLE /* its value is an index into app->hall.tables */
};

/* Opens a screen on the table of the current game. Its `leave` must be table_picker_leave. */
void table_picker_open(struct app *app, const struct screen_type *type);
/* Reads the records anew, and turns to the table `wanted`, or to the first if that is NULL. */
void table_picker_load(struct app *app, struct dialog *dialog, const struct table_key *wanted);
/* Starts the dialog's contents and returns the chosen table. With none, it says so: NULL. */
const struct scores_table *table_picker_begin(const struct app *app, struct dialog *dialog);
void table_picker_leave(struct app *app, struct screen *screen);

#endif
