/*
 * Keeps the current game on disk, and puts away those that end or are left. A change of game only
 * queues the one before; the files are touched by the calls that say so.
 */
#ifndef APP_SAVES_H
#define APP_SAVES_H

#include <stdbool.h>
#include <stddef.h>

#include "app/results.h"
#include "base/error.h"
#include "session/session.h"
#include "store/live_log.h"

/* How far one game has got on its way to the disk and the hall of fame. */
struct save {
    struct live_log live;
    bool put_away;     /* its log needs no more saving */
    unsigned revision; /* of its seat at that time; an undo makes it a game again */
    bool counted;      /* the hall of fame has had its chance at it */
    bool is_dropped;   /* the player never played it, and went on to another */
};

struct left_game {
    struct seat seat;
    struct save save;
    bool given_up; /* and so lost, if it is not over; otherwise it can be resumed */
};

struct saves {
    struct syncer *syncer;
    struct save current;
    struct live_log match;  /* the file of the activity's recording */
    struct left_game kept;  /* one that was left but can be brought back, if its seat has a state */
    size_t unplayed_count;  /* the length of the current log before the player's first move */
    struct left_game *left; /* the oldest first */
    size_t left_count;
    size_t left_capacity;
    bool shelved;   /* this run has put a game away, so there may be too many */
    bool recovered; /* it has looked for the pending games of earlier runs */
};

struct saves saves_open(void);

/* Takes the own seat out of the session, which is about to get another. */
void saves_leave(struct saves *saves, struct session *session, bool given_up);
/* The same, but the game is kept, and only left when saves_let_go is called. */
void saves_keep(struct saves *saves, struct session *session, bool given_up);
void saves_let_go(struct saves *saves);
/* Whether a game that was given up is kept. The first move of the current one lets it go. */
bool saves_can_undo(const struct saves *saves, const struct session *session);
/* The session has another seat now. */
void saves_begin(struct saves *saves, const struct session *session);
/* It is that of saves_take or the one that was kept, and has got this far. */
void saves_continue(struct saves *saves, struct session *session, struct save save);
/* Takes over a seat that is not the current game's, to be stored as a replay. */
void saves_add_replay(struct saves *saves, struct seat *seat);
/* Whether the current game is over, and saves_update has yet to see that. */
bool saves_has_ending(const struct saves *saves, const struct session *session);
/* Tells the player that games cannot be saved, unless they have been told. */
void saves_warn(struct session *session, const struct error *error);

/* The rest touch files. */

/* Locks an unfinished game and replays it, as live_log_take does. */
enum resume_result saves_take(struct saves *saves, struct session *session,
                              const struct saved_game *game, struct live_log *live,
                              struct seat *seat, struct error *error);
/* Takes up the games that an earlier run left pending. The first saves_update does so too. */
void saves_recover(struct saves *saves, struct session *session, struct results *results);
/* Writes what is new, and hands the games that have ended to `results`. It never waits. */
void saves_update(struct saves *saves, struct session *session, struct results *results);
/* Writes the current game with its clock, and waits for the disk: the program is about to stop. */
void saves_flush(struct saves *saves, struct session *session);
/* As saves_update, and then leaves the current game to be resumed. */
void saves_set_aside(struct saves *saves, struct session *session, struct results *results);
/* Waits for the disk. */
void saves_close(struct saves *saves, const struct session *session);

#endif
