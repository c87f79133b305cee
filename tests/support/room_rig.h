/* An app on its rig as a member of a party, with both on fake clocks. */
#ifndef SUPPORT_ROOM_RIG_H
#define SUPPORT_ROOM_RIG_H

#include "support/party.h"
#include "support/rig.h"

struct room_rig {
    struct rig *rig;
    struct party *party;
    int socket; /* the room's end, or NO_SOCKET */
    int caller;
};

struct room_rig room_rig_enter(struct rig *rig, struct party *party, const char *name, bool plays);
/* Lets time pass on both clocks. */
void room_rig_wait(struct room_rig *room, millis duration);
/* Closes the room's end, and neither the rig nor the party. */
void room_rig_hang_up(struct room_rig *room);

#endif
