/*
 * Canvas to curses. Curses works out the cheapest way from one frame to the next, but writes into
 * memory: a terminal that has stopped reading can then never block us, and a frame is one write.
 */
#ifndef TERM_PAINTER_H
#define TERM_PAINTER_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"
#include "ui/canvas.h"
#include "ui/look.h"

struct painter;

/*
 * Looks up $TERM, and takes an unknown one for xterm-256color. Returns NULL if it is unset or
 * cannot move its cursor. Only one may be open.
 */
struct painter *painter_open(struct error *error);
void painter_close(struct painter *painter);

enum depth painter_depth(const struct painter *painter);
/* Appends one of the terminal's own sequences, such as "smcup". False if it has none. */
bool painter_capability(const char *name, struct buffer *out);

/* Forgets what is on the screen, so that the next frame is sent whole. */
void painter_invalidate(struct painter *painter);
/* Appends the bytes that turn the last frame into `canvas`; none if they are the same. */
void painter_paint(struct painter *painter, const struct canvas *canvas, struct buffer *out);

#endif
