/*
 * Leads the player through a lesson, or through their own mistakes. Each exercise is a seat of the
 * session that is never saved, so it is played like any game.
 */
#ifndef MINES_LEARN_TUTOR_H
#define MINES_LEARN_TUTOR_H

#include <stdbool.h>

#include "mines/aids/hint.h"
#include "mines/learn/course.h"
#include "mines/learn/mistakes.h"
#include "ui/event.h"

struct session;

enum tutor_phase {
    TUTOR_OFF,
    TUTOR_SEARCHING, /* for the next exercise */
    TUTOR_TALKING,
    TUTOR_WATCHING, /* for the player's move */
    TUTOR_PRAISING,
};

enum {
    OWN_MISTAKES = -1,
    DRILL_ROUNDS = 3,
    MISTAKE_ROUNDS = 5
};

/* A zeroed struct is off. */
struct tutor {
    enum tutor_phase phase;
    struct course *course; /* read it with tutor_course */
    struct mistakes mistakes;
    int lesson; /* an index into the course, or OWN_MISTAKES */
    int step;   /* the rounds of the drill follow the lesson's own steps */
    struct exercise exercise;
    struct hint script;  /* what is being said */
    struct sight before; /* the position after the moves that have been judged */
    size_t judged;
    bool erred;
};

const struct course *tutor_course(struct tutor *tutor);
void tutor_free(struct tutor *tutor);

void tutor_start(struct tutor *tutor, struct session *session, int lesson);

/* How many exercises the present lesson has. */
int tutor_step_count(const struct tutor *tutor);

/* Call it for every new seat. One that is no exercise ends the lesson. */
void tutor_begin(struct tutor *tutor, struct cursor *cursor, struct session *session);

/* As a game's. While it is not the player's turn, a click or the open key goes on. */
bool tutor_intercept(struct tutor *tutor, struct cursor *cursor, struct session *session,
                     const struct event *event, int action);

/* Judges a new move. A wrong one is taken back, with the reason in `correction`. */
void tutor_tick(struct tutor *tutor, struct hint *correction, struct cursor *cursor,
                struct session *session);

/* Searches a little further, and returns whether it had to. */
bool tutor_think(struct tutor *tutor, struct session *session);

#endif
