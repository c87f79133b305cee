/* The ways into a match between two people: --host and --join, and the same in the menu. */
#ifndef TETRIS_VERSUS_CONNECT_DIALOG_H
#define TETRIS_VERSUS_CONNECT_DIALOG_H
#include <stdbool.h>

#include "app/app.h"
#include "base/error.h"
#include "cli/arguments.h"

/* Asks for the socket, and then waits. */
void lobby_open(struct app *app, bool hosting);

/* The `launch` of struct game. */
bool lobby_launch(struct app *app, const struct arguments *arguments, struct error *error);

#endif
