/* One file being played by another program. A zeroed struct is idle. */
#ifndef APP_AUDIO_PLAYBACK_H
#define APP_AUDIO_PLAYBACK_H
#include <stdbool.h>

#include "base/error.h"
#include "base/millis.h"
#include "sys/child.h"

enum {
    PLAYBACK_NAME_SIZE = 64
};

struct playback {
    struct child child;
    char program[PLAYBACK_NAME_SIZE]; /* for messages */
    millis started_at;
};

enum playback_news {
    PLAYBACK_NO_NEWS,
    PLAYBACK_FINISHED,
    PLAYBACK_FAILED
};

/* Whether a setting holds a command, and so more than blanks. */
bool playback_is_command(const char *command);
/* Whether the first word of one of our own commands is on PATH. */
bool playback_is_installed(const char *command);

/* Runs `command` with `file` as its last word. A `temporary` file goes when it has been played. */
bool playback_start(struct playback *playback, const char *command, const char *file,
                    bool temporary, millis now, struct error *error);
/* Tells once how the program ended, unless it was dismissed. A failure fills `error`. */
enum playback_news playback_poll(struct playback *playback, struct error *error);

#endif
