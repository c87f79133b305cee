/* The other person: net/peer.h on a socket, first waited for and then the opponent in a match. */
#ifndef TETRIS_VERSUS_NET_OPPONENT_H
#define TETRIS_VERSUS_NET_OPPONENT_H

#include "base/error.h"
#include "session/session.h"
#include "tetris/versus/match.h"

/* Both return NULL on failure. An empty path is the default one. */
struct net_opponent *net_opponent_host(const struct session *session, const char *path,
                                       struct error *error);
struct net_opponent *net_opponent_join(const struct session *session, const char *path,
                                       struct error *error);
/* Says goodbye, and gives up the socket. */
void net_opponent_close(struct net_opponent *net);

enum net_news {
    NET_WAITING,
    NET_BEGUN,  /* the match has taken the opponent over */
    NET_FAILED, /* with this caller; a host goes on waiting */
};

/* Works towards the first match. `next` is when to call it again if nothing arrives. */
enum net_news net_opponent_wait(struct net_opponent *net, struct match *match,
                                struct session *session, millis *next, struct error *error);

#endif
