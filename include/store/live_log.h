/*
 * The file of an unfinished or pending game. Whoever plays the game holds its lock and appends to
 * it, so the worst that a crash leaves is a torn end. A zeroed struct holds no file.
 */
#ifndef STORE_LIVE_LOG_H
#define STORE_LIVE_LOG_H
#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "core/seat.h"
#include "store/archive.h"
#include "sys/syncer.h"

struct live_log {
    struct saved_game game;
    char *path; /* NULL while it holds no file */
    int descriptor;
    size_t length;     /* the bytes that are known to be whole */
    size_t count;      /* the moves in them */
    unsigned revision; /* of the seat that they came from */
};

enum resume_result {
    RESUME_DONE,
    RESUME_DECLINED, /* another copy has it, or it is of a newer format */
    RESUME_DAMAGED,  /* and moved aside */
    RESUME_FAILED,
};

/* Replays a saved game, up to any torn end, without taking it. Fails as seat_load does. */
bool saved_game_load(const struct saved_game *game, const struct rules *rules, struct seat *seat,
                     struct error *error);
/* Stores a game that has no moves yet, wholly or not at all. */
bool saved_game_create(const struct saved_game *game, const struct rules *rules,
                       const struct header *header, struct error *error);
/* Removes a game from either shelf, unless it is being played. */
bool saved_game_delete(const struct saved_game *game, const char *program, struct error *error);
/* Turns the unfinished games beyond the latest `limit` into replays, but none that is in play. */
void live_logs_prune(const char *program, size_t limit);

/* Locks an unfinished or pending game and replays it into `seat`, or says why not. */
enum resume_result live_log_take(struct live_log *live, const struct saved_game *game,
                                 const struct rules *rules, struct seat *seat, struct error *error);
/*
 * Makes the file, appends to it or replaces it, so that it holds the seat's log. A new file goes on
 * the shelf that live->game names. The next call makes up for a failure. The file never grows past
 * what can be read back.
 */
bool live_log_write(struct live_log *live, const struct seat *seat, struct syncer *syncer,
                    struct error *error);

/* Moves the file to another shelf, and keeps its lock. An unfinished game gets a new name. */
bool live_log_move(struct live_log *live, const char *program, enum shelf shelf,
                   struct error *error);
/* Moves it to the replays, and lets go of it whatever the result. */
bool live_log_finish(struct live_log *live, const char *program, struct syncer *syncer,
                     struct error *error);
/* Leaves the game for anyone to take. An unfinished one becomes the latest. */
void live_log_release(struct live_log *live, const char *program);
void live_log_discard(struct live_log *live);

#endif
