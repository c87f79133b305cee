/* A dialog that takes pasted text of any number of lines, and hands it to the game. */
#ifndef SCREENS_PASTE_H
#define SCREENS_PASTE_H

#include <stdbool.h>

#include "base/error.h"

struct session;

enum {
    PASTE_SIZE_LIMIT = 1024 * 1024 /* bytes */
};

/* Texts are marked with N_(). */
struct paste_purpose {
    const char *title;
    const char *advice;
    /* Starts a game from untrusted text, or says why not. */
    bool (*play)(void *front, struct session *session, const char *text, struct error *error);
};

/* `front` is the game's, and is handed back to it. */
void paste_open(void *front, struct session *session, const struct paste_purpose *purpose);

#endif
