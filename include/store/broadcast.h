/*
 * The file in which others watch a player: the log of whatever game is on show, with a check line
 * whenever time has changed the picture, and the line "pause" while it must be hidden. Each game
 * replaces the file of the one before. Nothing is synced, and a failure costs only the audience.
 */
#ifndef STORE_BROADCAST_H
#define STORE_BROADCAST_H

#include <stdbool.h>
#include <stdio.h>

#include "core/seat.h"

/* The writing end. A zeroed struct has written nothing. */
struct broadcast {
    FILE *file;
    const struct seat *seat; /* these three tell how far the file has got */
    unsigned revision;
    size_t count;
    struct move checked;
    bool paused;
};

/* Brings the file up to date. `player` goes into its header. */
void broadcast_send(struct broadcast *broadcast, const char *path, const char *player,
                    const struct seat *seat, bool paused);
/* The seat holds another game, or the program ends. The file stays until it is replaced. */
void broadcast_restart(struct broadcast *broadcast);

/* The reading end. A zeroed struct has read nothing. */
struct broadcast_reader {
    FILE *file;
    struct buffer unread;
    struct seat seat; /* zeroed until the first game has come */
    unsigned games;   /* counts them */
    bool paused;
    bool ended; /* the file has gone, or makes no sense */
};

/* Takes in what is new. */
void broadcast_reader_update(struct broadcast_reader *broadcast_reader, const char *path,
                             const struct rules *rules);
void broadcast_reader_close(struct broadcast_reader *broadcast_reader);

/* The header in the file's first few kilobytes, if there is a file. The caller frees it. */
struct header broadcast_header(const char *path);

#endif
