/*
 * Who is here now. Each session holds a numbered slot under live/: a lock, which the kernel drops
 * however the session ends, a status that says what it is doing, and folders for its passing files.
 */
#ifndef ARCADE_STORE_PRESENCE_H
#define ARCADE_STORE_PRESENCE_H

#include <sys/types.h>

#include "arcade/store/players.h"
#include "arcade/store/secret.h"
#include "core/parameter.h"
#include "session/ticket.h"

#define PRESENCE_FOLDER "live"
#define ROOMS_FOLDER "rooms"

enum {
    ADDRESS_SIZE = 64
};

struct status {
    int slot;      /* from 1 */
    pid_t process; /* 0 if the status could not be written */
    struct key_id key;
    char address[ADDRESS_SIZE];
    char name[PLAYER_NAME_SIZE];
    char program[NAME_SIZE]; /* "" in the lobby, and then the rest means nothing */
    enum destination_kind destination;
    struct token room;      /* that the destination is about, or "" */
    struct token broadcast; /* "" until there is something to watch */
    char preset[NAME_SIZE];
    bool plays_daily;
};

struct presence {
    struct status status;
    int lock;
};

/* Takes a slot for the status's key and address, or says politely which limit is in the way. */
bool presence_enter(struct presence *presence, const struct values *limits, struct error *error);
/* Shows the status as it is now. On a full disk the others go on seeing the old one. */
void presence_publish(const struct presence *presence);
void presence_leave(struct presence *presence);

bool status_is_watching(const struct status *status);
/* A guest's home, and the folder that watchers may read. Both go when the session does. */
struct short_path status_folder(const struct status *status);
struct short_path status_broadcast_folder(const struct status *status);
struct short_path status_broadcast(const struct status *status, const struct token *broadcast);
struct short_path room_socket(const struct token *room);

/* A zeroed struct is empty. The caller frees the items. */
struct statuses {
    struct status *items;
    size_t count;
    size_t capacity;
};

/* Replaces them with those of the living sessions, by slot. */
void statuses_read(struct statuses *statuses);
/* Removes the sockets that killed rooms have left. */
void rooms_sweep(void);

#endif
