/* A match against the bot. */
#ifndef TETRIS_SPARRING_H
#define TETRIS_SPARRING_H
#include "app/app.h"
#include "base/geometry.h"
#include "core/parameter.h"
#include "tetris/pilot.h"
#include "ui/canvas.h"
#include "ui/event.h"

#define HEADER_STRENGTH "strength" /* present if the rival is the bot */

/* Their names are "1" to "5". */
extern const struct choice sparring_strengths[];

/* Whether the game in hand is ready, and would start as a match. */
bool sparring_is_next(const struct app *app);
/* Begins a match by the header of the game in hand, at the chosen strength. */
void sparring_begin(struct app *app);

/* Lets `pilot` think or move at `seat` while the game in hand runs. Returns when to go on. */
millis sparring_drive(const struct app *app, struct pilot *pilot, struct seat *seat);

/* The list of strengths on the ready screen. */
void sparring_draw(const struct app *app, struct canvas *canvas, struct rect area);
/* Chooses the next strength, or the one before if `step` is -1. */
void sparring_step(struct app *app, int step);
/* Takes a click on the list. False for anything else. */
bool sparring_point(struct app *app, const struct mouse_event *mouse, struct rect area);

#endif
