/* The dialog that chooses a file for session->music. */
#ifndef SCREENS_MUSIC_PICKER_H
#define SCREENS_MUSIC_PICKER_H
#include "session/session.h"
#include "sys/folder.h"

struct music_picker {
    struct folder folder;
    bool edited;  /* the path has been edited since a folder was last entered */
    char *chosen; /* the path that is about to be opened, or NULL */
};

extern const struct screen_type music_picker_screen;

/* Opens at the last file played, or else in ~/Music or the home folder. */
void music_picker_open(struct session *session);
/* Takes the choice back, which stops the music. */
void music_picker_stop(struct session *session);

#endif
