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
/* Whether the terminfo entry has true colour; and whether a canvas may ask for it anyway. */
bool painter_is_direct(const struct painter *painter);
bool painter_can_restore_colours(const struct painter *painter);
/* Appends one of the terminal's own sequences, such as "smcup". False if it has none. */
bool painter_capability(const char *name, struct buffer *out);

/* Forgets what is on the screen, so that the next frame is sent whole. */
void painter_invalidate(struct painter *painter);
/* Appends the bytes that turn the last frame into `canvas`; none if they are the same. */
void painter_paint(struct painter *painter, const struct canvas *canvas, struct buffer *out);

/* The kind that is on the screen. */
enum pictures painter_pictures(const struct painter *painter);
/* Call it before leaving the screen. */
void painter_remove_pictures(struct painter *painter, struct buffer *out);
/* The same for a crash or a stall: short, and right even if a frame ended inside a picture. */
void painter_write_rescue(const struct painter *painter, struct buffer *out);

#endif
