/*
 * A terminal that shows kitty graphics and sixels, with the habits that a program must allow for:
 * a clear makes it forget uploads but leaves placements, and any text erases the sixels in its
 * cell. A command that a real terminal would refuse fails the test.
 */
#ifndef SUPPORT_PICTURE_SCREEN_H
#define SUPPORT_PICTURE_SCREEN_H

#include "base/geometry.h"
#include "support/emulator.h"
#include "ui/image.h"

struct picture_screen;

struct picture_screen *picture_screen_create(struct size cells, struct size cell_pixels);
void picture_screen_free(struct picture_screen *screen);
/* `bytes` must not end within a picture. */
void picture_screen_feed(struct picture_screen *screen, const char *bytes);

const struct emulator *picture_screen_text(const struct picture_screen *screen);
/* All its pixels: COLOUR_DEFAULT where there is no picture. The caller frees it. */
struct image picture_screen_pixels(const struct picture_screen *screen);
/* Copies `picture` into `whole`, with its corner at a pixel. */
void picture_paste(struct image *whole, const struct image *picture, struct point at);

#endif
