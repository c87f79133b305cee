/*
 * A fumen with pages, followed in practice: the piece of each page is outlined, and must go there.
 */
#ifndef TETRIS_TRAINING_GUIDE_H
#define TETRIS_TRAINING_GUIDE_H

#include <stdbool.h>

#include "session/request.h"
#include "session/scene.h"
#include "tetris/formats/fumen.h"
#include "tetris/training/note.h"

struct session;

/* A zeroed struct is no guide. */
struct guide {
    struct fumen fumen;
    size_t first; /* the page that the current game began at */
    int followed; /* how many pages have been played since */
    bool missed;  /* the last piece was taken back */
};

/* Takes the fumen in untrusted text if it has more than one page. False if it is unsound. */
bool guide_load(struct guide *guide, const char *text, size_t length, struct error *error);

/* The same from what --fumen names, which has been checked. */
void guide_load_source(struct guide *guide, const char *source);
void guide_free(struct guide *guide);

static inline bool guide_is_on(const struct guide *guide)
{
    return guide->fumen.count > 0;
}

/* Call it for every new game. One from a given position starts the guide over; others end it. */
void guide_begin(struct guide *guide, struct session *session, enum origin origin);

void guide_turn_page(struct guide *guide, struct session *session, int step);

/* Judges a piece that has just locked. */
void guide_tick(struct guide *guide, struct session *session);

void guide_write(const struct guide *guide, struct note *note);

#endif
