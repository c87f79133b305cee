/* Draws single cells, at any size and on any kind of terminal. Each fills the whole of `cell`. */
#ifndef TETRIS_VIEW_TILES_H
#define TETRIS_VIEW_TILES_H

#include "base/geometry.h"
#include "tetris/rules/piece.h"
#include "ui/canvas.h"
#include "ui/look.h"

void tetris_tile_empty(struct canvas *canvas, const struct look *look, struct rect cell);
void tetris_tile_flash(struct canvas *canvas, const struct look *look, struct rect cell);
void tetris_tile_ghost(struct canvas *canvas, const struct look *look, struct rect cell);
void tetris_tile_outline(struct canvas *canvas, const struct look *look, struct rect cell);
void tetris_tile_block(struct canvas *canvas, const struct look *look, struct rect cell,
                       enum block kind);
/* A block of a held piece that cannot be used yet: dim on any terminal. */
void tetris_tile_spent(struct canvas *canvas, const struct look *look, struct rect cell,
                       enum block kind);
/* A block of a game that is over: darker, where the terminal has the shades. */
void tetris_tile_faded(struct canvas *canvas, const struct look *look, struct rect cell,
                       enum block kind);

#endif
