/* A room and its members in memory, on a fake clock, with links that may be slow. */
#ifndef SUPPORT_PARTY_H
#define SUPPORT_PARTY_H

#include "base/random.h"
#include "room/client.h"
#include "room/server.h"
#include "session/game.h"

enum {
    CHUNK_LIMIT = 256
};

/* Bytes on their way in one direction. They are cut anywhere, but stay in order. */
struct lane {
    struct buffer bytes;
    struct {
        millis due;
        size_t length;
    } chunks[CHUNK_LIMIT];
    int count;
};

struct guest {
    struct room_client client;
    struct seat own; /* in the latest round that it plays in */
    int number;      /* of that round */
    int caller;      /* its index in the server, or -1 once it has been dropped */
    bool stopped;    /* it neither reads nor writes */
    struct lane up;
    struct lane down;
    void *bot;    /* that plays for it, or NULL */
    int strength; /* of that bot, or 0 to play by hand */
    millis bot_due;
};

struct party {
    const struct room_rules *room_rules;
    struct room_server *server;
    struct guest guests[CALLER_LIMIT];
    int count;
    millis now;
    int delay; /* each way, in ms, with as much again of jitter */
    struct random random;
};

/* Under the shipped preset with this name. */
struct party *party_open(const struct game *game, const char *preset, uint64_t seed, int delay);
void party_close(struct party *party);
struct guest *party_join(struct party *party, const char *name, bool plays);
void party_wait(struct party *party, millis duration);

/* Makes all the players ready, and waits until their clocks run. */
void party_start_round(struct party *party);
/* Waits until everyone who is still there knows that the round is over. */
void party_finish_round(struct party *party);

#endif
