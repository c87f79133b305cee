/*
 * Sets one task after another, an opener or a puzzle, each as a game of its own that is not saved.
 */
#ifndef TETRIS_TRAINING_COACH_H
#define TETRIS_TRAINING_COACH_H

#include <stdbool.h>

#include "session/request.h"
#include "session/scene.h"
#include "tetris/training/note.h"
#include "tetris/training/openers.h"
#include "tetris/training/puzzles.h"

struct session;

enum coach_phase {
    COACH_OFF,
    COACH_DEALING,
    COACH_WATCHING,
    COACH_PRAISING, /* for a moment, before the next task */
};

/* A zeroed struct is off. */
struct coach {
    enum coach_phase phase;
    bool drills_opener; /* or else the puzzles of the mode in `rules` */
    struct opener opener;
    struct header rules;
    struct puzzle_dealer dealer;
    int slices; /* spent on dealing this task */
    struct dealt_puzzle puzzle;
    int turn;          /* of the game, when it was last looked at */
    struct piece next; /* of the opener */
    bool missed;
    int solved;
    millis praise_ends;
};

void coach_start_opener(struct coach *coach, struct session *session, const struct opener *opener);

/* For the mode of the current game. */
void coach_start_puzzles(struct coach *coach, const struct session *session);
void coach_stop(struct coach *coach);

/* Call it for every new game. A retry brings another task, and any other game ends the drill. */
void coach_begin(struct coach *coach, struct session *session, enum origin origin);

/* These two serve their namesakes in struct game. */
millis coach_tick(struct coach *coach, struct session *session);
millis coach_think(struct coach *coach, struct session *session);

/* A puzzle's solution is outlined only with `hint`. */
void coach_write(const struct coach *coach, const struct tetris *game, bool hint,
                 struct note *note);

#endif
