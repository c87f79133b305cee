/* What the owner can do from the command line. */
#ifndef ARCADE_CLI_OWNER_H
#define ARCADE_CLI_OWNER_H

#include "arcade/arcade.h"

bool owner_list_players(bool as_json, struct error *error);
bool owner_remove_result(const struct arcade *arcade, const char *id, struct error *error);
/* A ban also takes the player's results out of the leaderboards, and ends their sessions. */
bool owner_ban(const struct arcade *arcade, const char *name, struct error *error);
bool owner_unban(const char *name, struct error *error);

#endif
