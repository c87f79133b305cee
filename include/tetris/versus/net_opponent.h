/* The other person: net/peer.h on a socket, first in the lobby and then as the opponent of a match.
 */
#ifndef TETRIS_VERSUS_NET_OPPONENT_H
#define TETRIS_VERSUS_NET_OPPONENT_H
#include <poll.h>
#include <stdbool.h>
#include <stddef.h>

#include "app/app.h"
#include "base/error.h"

struct remote;

/* Both put a new remote in the front, or fail. An empty path is the default one. */
bool remote_host(struct app *app, const char *path, struct error *error);
bool remote_join(struct app *app, const char *path, struct error *error);
/* Says goodbye, and gives up the socket. It is for a remote that is still waiting. */
void remote_cancel(struct app *app);

enum remote_news {
    REMOTE_WAITING,
    REMOTE_BEGUN,  /* the match has taken the remote over */
    REMOTE_FAILED, /* with this caller; a host goes on waiting */
};

/* Works towards the first match. `next` is when to call it again if nothing arrives. */
enum remote_news remote_wait(struct app *app, millis *next, struct error *error);

/* The `watch` of struct game. */
size_t remote_watch(const struct app *app, struct pollfd *watched);

#endif
