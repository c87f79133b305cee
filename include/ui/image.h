/* A small opaque picture in memory, and the shapes that sprites are drawn with. */
#ifndef UI_IMAGE_H
#define UI_IMAGE_H

#include <stddef.h>

#include "base/geometry.h"
#include "ui/style.h"

struct image {
    struct size size;
    colour *pixels;    /* row by row */
    struct rect frame; /* the pixels that places are measured in; at first all of them */
};

/* A place in the frame, from 0, 0 at its top left corner to 1, 1 at its bottom right. */
struct vector {
    double x;
    double y;
};

/* Part of an ellipse. The angles are in degrees, clockwise from three o'clock. */
struct arc {
    struct vector centre;
    struct vector radius;
    double from;
    double to;
};

/* It starts black. */
struct image image_create(struct size size);
/* A new image of the pixels in `rect`, which must lie within the old. */
struct image image_copy(const struct image *image, struct rect rect);
void image_free(struct image *image);
struct rect image_bounds(const struct image *image);
/* Makes the frame the largest square in the middle of `rect`, so that a circle comes out round. */
void image_frame_square(struct image *image, struct rect rect);

/* These two take pixels, and have sharp edges. */
void image_fill(struct image *image, struct rect rect, colour ink);
/* Edges inside `rect` that meet in mitres: `light` above and left, `shadow` below and right. */
void image_bevel(struct image *image, struct rect rect, int thickness, colour light, colour shadow);

/* These have smooth edges. A width or a radius is a share of the frame's shorter side. */
void image_polygon(struct image *image, const struct vector *corners, size_t count, colour ink);
/* Straight strokes from each place to the next, with round ends. */
void image_line(struct image *image, const struct vector *path, size_t count, double width,
                colour ink);
void image_arc(struct image *image, struct arc arc, double width, colour ink);
void image_disc(struct image *image, struct vector centre, double radius, colour ink);

#endif
