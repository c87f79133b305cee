/*
 * The dialogs of the host's tables and of the daily challenges, from which a result is watched or
 * raced.
 */
#ifndef ARCADE_LOBBY_TABLE_DIALOG_H
#define ARCADE_LOBBY_TABLE_DIALOG_H

#include "arcade/lobby/lobby.h"

/* Opens on that category. One of the arcade's dailies has a dialog of its own, from which it is
 * played. */
void table_dialog_open(struct arcade_lobby *lobby, struct session *session,
                       const struct category *category);

#endif
