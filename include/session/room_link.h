/* The connection to a room: room/client.h on a socket. No call waits, but for the last. */
#ifndef SESSION_ROOM_LINK_H
#define SESSION_ROOM_LINK_H

#include <stdbool.h>

#include "room/client.h"

enum {
    SHOWN_PATH_SIZE = 128
};

struct room_link {
    struct room_client client;
    int socket;
    char path[SHOWN_PATH_SIZE]; /* safe to show; empty for a room that nobody else can join */
    bool vital;  /* the command line asked for it, so not getting in ends the program */
    bool seated; /* the session's own seat is that of the latest round */
};

/* Takes over `socket`. */
struct room_link *room_link_open(struct room_client client, int socket, const char *path);
void room_link_receive(struct room_link *link, millis now);
/* As room_client_speak. */
millis room_link_send(struct room_link *link, struct seat *own, millis now);
/* Says goodbye. With `linger` it gives the room a moment to end, if that was its last person. */
void room_link_close(struct room_link *link, bool linger);

#endif
