/* The SRS+ setting. It changes how a game plays, so it reaches the rules through the header. */
#ifndef TETRIS_SRS_PLUS_H
#define TETRIS_SRS_PLUS_H

#include "app/app.h"
#include "core/header.h"
#include "store/config.h"

/* While the setting is on, turns a header's SRS into SRS+. */
void srs_plus_complete(const struct config *config, struct header *header);
/* Applies a change of the setting to a game that has not started yet. */
void srs_plus_follow(struct app *app);

#endif
