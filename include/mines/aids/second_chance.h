/* The two ways to try a board again. Each says why if it cannot be done now. */
#ifndef MINES_AIDS_SECOND_CHANCE_H
#define MINES_AIDS_SECOND_CHANCE_H

#include <stdbool.h>

#include "mines/view/layout.h"

struct session;

/* Where the game that is being retried began, if the player chose that. */
struct first_click {
    bool known;
    struct point at;
};

/* Takes back the fatal move of a lost game. The loss stays counted; the game goes on unranked. */
void second_chance_undo(struct cursor *cursor, struct session *session);

/* Asks for an unranked game on the same mines, and notes in `first` where to start it. */
void second_chance_retry(struct first_click *first, struct session *session);
/* Call it when that game begins. */
void second_chance_begin(struct first_click first, struct cursor *cursor, struct session *session);

#endif
