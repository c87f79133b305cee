/* Keeps the file that the session wants playing, over and over. A zeroed struct is silent. */
#ifndef APP_AUDIO_MUSIC_H
#define APP_AUDIO_MUSIC_H
#include <stdbool.h>

#include "app/audio/audio_player.h"
#include "base/millis.h"
#include "session/session.h"

struct music {
    struct audio_player audio_player;
    char *file;       /* session->music, as last seen */
    bool loops;       /* the player repeats the file itself, and so should never end */
    millis starts_at; /* the earliest time for the next start */
};

void music_close(struct music *music);

/* Follows session->music. If the player fails, it clears that and leaves a notice. */
void music_update(struct music *music, struct session *session);
/* When music_update has something to do that no signal will announce, or NEVER. */
millis music_deadline(const struct music *music);

void music_suspend(const struct music *music);
void music_resume(const struct music *music);

#endif
