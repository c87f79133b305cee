/* The dialog that chooses a file for app->music. */
#ifndef SCREENS_MUSIC_PICKER_H
#define SCREENS_MUSIC_PICKER_H
#include "app/app.h"

/* Opens at the last file played, or else in ~/Music or the home folder. */
void music_picker_open(struct app *app);
/* Takes the choice back, which stops the music. */
void music_picker_stop(struct app *app);

#endif
