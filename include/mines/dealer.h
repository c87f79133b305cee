/* Lays the mines of the current game when they are first needed, by the rule that is set. */
#ifndef MINES_DEALER_H
#define MINES_DEALER_H

#include "base/geometry.h"
#include "core/header.h"
#include "mines/rules/grid.h"
#include "session/session.h"
#include "store/config.h"

typedef void dealer_sequel(struct session *session, struct point start);

/* Writes the rule that the settings ask for into a header that has no layout. */
void dealer_prepare(const struct config *config, struct header *header);

/*
 * Deals around `start`, unless the mines have been dealt, and then calls `sequel`. Long work goes
 * on behind a dialog; if it is cancelled or fails, the game stays as it was and `sequel` is not
 * called.
 */
void dealer_deal(struct session *session, struct point start, dealer_sequel *sequel);

/* Takes over an untrusted position, lays mines under it likewise, and starts a game there. */
void dealer_fit(struct session *session, struct sight position);

#endif
