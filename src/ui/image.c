#include "ui/image.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"

enum {
    COVER_STEPS = 4, /* of an edge pixel: few, so that a sprite has few colours and packs well */
    ARC_STROKES = 16,
    HALF_TURN = 180
};

static const double half = 0.5;

/* The path and all within `reach` pixels of it; if it is `filled`, what it encloses too. */
struct shape {
    const struct vector *path;
    size_t count;
    double reach;
    bool filled;
};

struct image image_create(struct size size)
{
    return (struct image){size, NEW_ARRAY(colour, (size_t)size.width * (size_t)size.height),
                          .frame = {0, 0, size.width, size.height}};
}

void image_free(struct image *image)
{
    free(image->pixels);
    *image = (struct image){0};
}

struct rect image_bounds(const struct image *image)
{
    return (struct rect){0, 0, image->size.width, image->size.height};
}

void image_frame_square(struct image *image, struct rect rect)
{
    const int side = min_int(rect.width, rect.height);
    image->frame = rect_centre(rect, (struct size){side, side});
}

static colour *pixel_at(const struct image *image, int x, int y)
{
    return &image->pixels[(size_t)y * (size_t)image->size.width + (size_t)x];
}

struct image image_copy(const struct image *image, struct rect rect)
{
    struct image copy = image_create((struct size){rect.width, rect.height});
    for (int y = 0; y < rect.height; y++) {
        memcpy(pixel_at(&copy, 0, y), pixel_at(image, rect.x, rect.y + y),
               (size_t)rect.width * sizeof(colour));
    }
    return copy;
}

void image_fill(struct image *image, struct rect rect, colour ink)
{
    rect = rect_intersect(rect, image_bounds(image));
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            *pixel_at(image, x, y) = ink;
        }
    }
}

void image_bevel(struct image *image, struct rect rect, int thickness, colour light, colour shadow)
{
    for (int i = 0; i < thickness; i++) {
        const struct rect ring = rect_inset(rect, i, i);
        image_fill(image, rect_row(ring, 0), light);
        image_fill(image, (struct rect){ring.x, ring.y, 1, ring.height}, light);
        image_fill(image, rect_row(ring, ring.height - 1), shadow);
        image_fill(image, (struct rect){ring.x + ring.width - 1, ring.y, 1, ring.height}, shadow);
    }
}

static struct vector in_pixels(const struct image *image, struct vector place)
{
    const struct rect frame = image->frame;
    return (struct vector){frame.x + place.x * frame.width, frame.y + place.y * frame.height};
}

static double squared_distance(struct vector at, struct vector from, struct vector to)
{
    const struct vector stroke = {to.x - from.x, to.y - from.y};
    const struct vector offset = {at.x - from.x, at.y - from.y};
    const double length = stroke.x * stroke.x + stroke.y * stroke.y;
    const double along = offset.x * stroke.x + offset.y * stroke.y;
    const double share = along >= length ? 1 : (along > 0) * along / length;
    const struct vector gap = {offset.x - share * stroke.x, offset.y - share * stroke.y};
    return gap.x * gap.x + gap.y * gap.y;
}

/* Whether the stroke passes to the right of `at`. An odd number of them do, from inside a path. */
static bool passes_right(struct vector at, struct vector from, struct vector to)
{
    return (from.y > at.y) != (to.y > at.y) &&
           at.x < from.x + (at.y - from.y) * (to.x - from.x) / (to.y - from.y);
}

/* How far outside the shape a place in pixels is; negative inside it. */
static double distance_to(const struct image *image, const struct shape *shape, struct vector at)
{
    double nearest = INFINITY;
    bool inside = false;
    struct vector from = in_pixels(image, shape->path[shape->filled ? shape->count - 1 : 0]);
    for (size_t i = 0; i < shape->count; i++) {
        const struct vector to = in_pixels(image, shape->path[i]);
        const double distance = squared_distance(at, from, to);
        nearest = distance < nearest ? distance : nearest;
        inside ^= shape->filled && passes_right(at, from, to);
        from = to;
    }
    return (inside ? -sqrt(nearest) : sqrt(nearest)) - shape->reach;
}

static void paint(struct image *image, struct shape shape, colour ink)
{
    for (int y = 0; y < image->size.height; y++) {
        for (int x = 0; x < image->size.width; x++) {
            const double distance = distance_to(image, &shape, (struct vector){x + half, y + half});
            const int cover =
                clamp_int((int)lround((half - distance) * COVER_STEPS), 0, COVER_STEPS);
            colour *pixel = pixel_at(image, x, y);
            *pixel = colour_mix(*pixel, ink, cover * PERCENT / COVER_STEPS);
            x += max_int((int)distance - 1, 0); /* the pixels skipped are outside too */
        }
    }
}

void image_polygon(struct image *image, const struct vector *corners, size_t count, colour ink)
{
    paint(image, (struct shape){corners, count, .filled = true}, ink);
}

void image_line(struct image *image, const struct vector *path, size_t count, double width,
                colour ink)
{
    const double reach = half * width * min_int(image->frame.width, image->frame.height);
    paint(image, (struct shape){path, count, reach, .filled = false}, ink);
}

void image_arc(struct image *image, struct arc arc, double width, colour ink)
{
    struct vector path[ARC_STROKES + 1];
    for (int i = 0; i <= ARC_STROKES; i++) {
        const double angle = (arc.from + (arc.to - arc.from) * i / ARC_STROKES) * M_PI / HALF_TURN;
        path[i] = (struct vector){arc.centre.x + arc.radius.x * cos(angle),
                                  arc.centre.y + arc.radius.y * sin(angle)};
    }
    image_line(image, path, COUNT_OF(path), width, ink);
}

void image_disc(struct image *image, struct vector centre, double radius, colour ink)
{
    image_line(image, &centre, 1, 2 * radius, ink);
}
