/* One file being played by another program. A zeroed struct is idle. */
#ifndef APP_AUDIO_AUDIO_PLAYER_H
#define APP_AUDIO_AUDIO_PLAYER_H
#include <stdbool.h>

#include "base/error.h"
#include "base/millis.h"
#include "sys/child.h"

enum {
    AUDIO_PLAYER_NAME_SIZE = 64
};

struct audio_player {
    struct child child;
    char program[AUDIO_PLAYER_NAME_SIZE]; /* for messages */
    millis started_at;
};

enum audio_player_news {
    AUDIO_PLAYER_NO_NEWS,
    AUDIO_PLAYER_FINISHED,
    AUDIO_PLAYER_FAILED
};

/* Whether a setting holds a command, and so more than blanks. */
bool audio_player_is_command(const char *command);
/* Whether the first word of one of our own commands is on PATH. */
bool audio_player_is_installed(const char *command);

/* Runs `command` with `file` as its last word. A `temporary` file goes when it has been played. */
bool audio_player_start(struct audio_player *audio_player, const char *command, const char *file,
                        bool temporary, millis now, struct error *error);
/* Tells once how the program ended, unless it was dismissed. A failure fills `error`. */
enum audio_player_news audio_player_poll(struct audio_player *audio_player, struct error *error);

#endif
