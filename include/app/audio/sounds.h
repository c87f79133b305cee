/* Plays the effects that the session has gathered, or says when the bell must stand in for them. */
#ifndef APP_AUDIO_SOUNDS_H
#define APP_AUDIO_SOUNDS_H
#include <stdbool.h>

#include "app/audio/audio_player.h"
#include "session/session.h"

enum {
    VOICE_LIMIT = 4 /* effects that may sound at once */
};

struct voice {
    struct audio_player player;
    size_t choice; /* the value of first_player that it was started with */
    unsigned effect;
};

struct sounds {
    struct voice voices[VOICE_LIMIT];
    size_t first_player; /* of the known ones; those before it have failed */
    bool on;             /* the setting, as last seen */
    bool broken; /* the user has been told; no player is tried until Sound is switched on again */
};

struct sounds sounds_open(const struct session *session);
void sounds_close(struct sounds *sounds);

/* Takes session->sounds, and may leave a notice. Returns whether to ring the bell. */
bool sounds_update(struct sounds *sounds, struct session *session);
/* Cuts short whatever is sounding. */
void sounds_hush(struct sounds *sounds);

#endif
