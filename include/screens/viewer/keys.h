/* What the keys do in the viewer: a table, to which the game adds rows. */
#ifndef SCREENS_VIEWER_KEYS_H
#define SCREENS_VIEWER_KEYS_H

#include <stdbool.h>
#include <stddef.h>

#include "screens/viewer/playback.h"
#include "session/session.h"

enum {
    VIEWER_KEY_LIMIT = 24
};

struct viewer_keys {
    const struct viewer_key *rows[VIEWER_KEY_LIMIT];
    size_t count;
};

/* The shared rows and the game's, in the order of the help. */
struct viewer_keys viewer_keys_of(const struct game *game);
/* False for a key that this replay has no use for. */
bool viewer_key_is_offered(const struct viewer *viewer, const struct viewer_key *key);

/* The viewer's own keys come first, and then the player's for pause, help and quit. */
void viewer_press(struct viewer *viewer, struct session *session, struct key key,
                  enum stroke stroke);

#endif
