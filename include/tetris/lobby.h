/* The ways into a match between two people: --host and --join, and the same in the menu. */
#ifndef TETRIS_LOBBY_H
#define TETRIS_LOBBY_H
#include <stdbool.h>

#include "app/app.h"
#include "app/arguments.h"
#include "base/error.h"

/* Asks for the socket, and then waits. */
void lobby_open(struct app *app, bool hosting);

/* The `launch` of struct game. */
bool lobby_launch(struct app *app, const struct arguments *arguments, struct error *error);

#endif
