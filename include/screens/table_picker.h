/*
 * What the screens that show one table of records at a time share: the field that turns them.
 * Their state is a struct record_lists.
 */
#ifndef SCREENS_TABLE_PICKER_H
#define SCREENS_TABLE_PICKER_H

#include "session/record_lists.h"
#include "session/session.h"

enum {
    FIELD_TABLE /* its value is an index into the tables */
};

/* Opens a screen on the table of the current game. Its `release` must be table_picker_release. */
void table_picker_open(struct session *session, const struct screen_type *type);
/* Reads the records anew, and turns to the table `wanted`, or to the first if that is NULL. */
void table_picker_load(const struct session *session, struct screen *screen,
                       const struct table_key *wanted);
/* Starts the dialog's contents and returns the chosen table. With none, it says so: NULL. */
const struct record_list *table_picker_begin(struct screen *screen);
/* The same table, on a screen that has one. */
const struct record_list *table_picker_chosen(struct screen *screen);
void table_picker_release(struct screen *screen);

#endif
