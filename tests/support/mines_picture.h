/* Fields of Minesweeper as text, with a '/' between rows. */
#ifndef SUPPORT_MINES_PICTURE_H
#define SUPPORT_MINES_PICTURE_H

#include "core/header.h"
#include "core/seat.h"

/* The header of a game on `picture`, in which '*' is a mine and '.' is safe. */
struct header mines_picture_header(const char *picture);
/* Starts that game. */
struct seat mines_picture_seat(const char *picture);

/*
 * Fails the test unless the field looks like `picture`: '#' is covered, '.' empty, 'F' a flag, '?'
 * a question mark, '*' a mine, '@' the mine that was hit and 'X' a wrong flag.
 */
void mines_picture_expect(const struct seat *seat, const char *picture);

#endif
