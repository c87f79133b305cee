#include "support/room_rig.h"

#include <check.h>

#include "screens/room/room_play.h"
#include "sys/unix_socket.h"

enum {
    STEP = 20
};

struct room_rig room_rig_enter(struct rig *rig, struct party *party, const char *name, bool plays)
{
    struct session *session = rig->session;
    struct error error;
    int ends[2];
    ck_assert(socket_pair(ends, &error));
    struct room_rig room = {rig, party, ends[1], room_server_admit(party->server, party->now)};
    room_play_start(session,
                    room_link_open(room_client_open(party->room_rules, name, plays, session->now),
                                   ends[0], "socket"));
    rig_settle(rig);
    room_rig_wait(&room, 5 * (millis)STEP);
    return room;
}

void room_rig_wait(struct room_rig *room, millis duration)
{
    for (; duration > 0; duration -= STEP) {
        struct wire *wire = &room->party->server->callers[room->caller].wire;
        if (room->socket != NO_SOCKET) {
            wire->hung_up = !socket_receive(room->socket, WIRE_BYTE_LIMIT, &wire->in);
            socket_send(room->socket, &wire->out);
        }
        party_wait(room->party, STEP);
        app_tick(&room->rig->app, room->rig->session->now + STEP);
        app_use_files(&room->rig->app);
    }
    rig_settle(room->rig);
}

void room_rig_hang_up(struct room_rig *room)
{
    socket_close(&room->socket);
}
