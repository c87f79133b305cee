#include "term/gallery.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "term/kitty_graphics.h"
#include "term/sixel.h"

bool gallery_suits(const struct gallery *gallery, const struct canvas *canvas)
{
    return gallery->kind == PICTURES_OFF ||
           (gallery->kind == canvas->pictures && size_equal(gallery->size, canvas->size) &&
            size_equal(gallery->cell_pixels, canvas->cell_pixels) &&
            gallery->edition == canvas->sheet.edition);
}

void gallery_close(struct gallery *gallery, struct buffer *out)
{
    for (size_t number = 0; number < gallery->capacity; number++) {
        if (gallery->exhibits[number].sent && gallery->kind == PICTURES_KITTY) {
            kitty_free((int)number, out);
        }
        buffer_free(&gallery->exhibits[number].sixels);
    }
    free(gallery->exhibits);
    free(gallery->hung);
    *gallery = (struct gallery){0};
}

static int count_cells(const struct canvas *canvas)
{
    return canvas->size.width * canvas->size.height;
}

static struct point point_of(const struct canvas *canvas, int cell)
{
    return (struct point){cell % canvas->size.width, cell / canvas->size.width};
}

static struct size cells_of(const struct canvas *canvas, int number)
{
    return sprite_sheet_get(&canvas->sheet, number)->cells;
}

/* There is none on the bottom row, where a sixel would scroll the screen. */
static int wanted_at(const struct canvas *canvas, struct point at)
{
    const int number = canvas_sprite_at(canvas, at);
    return number != NO_SPRITE && at.y + cells_of(canvas, number).height < canvas->size.height
               ? number
               : NO_SPRITE;
}

void gallery_find_debris(const struct gallery *gallery, const struct canvas *canvas, bool *rows)
{
    for (int cell = 0; gallery->kind == PICTURES_SIXEL && cell < count_cells(canvas); cell++) {
        if (gallery->hung[cell] == NO_SPRITE) {
            continue;
        }
        const struct point at = point_of(canvas, cell);
        const struct size old = cells_of(canvas, gallery->hung[cell]);
        const int wanted = wanted_at(canvas, at);
        if (wanted == NO_SPRITE || !size_equal(cells_of(canvas, wanted), old)) {
            memset(rows + at.y, true, (size_t)old.height);
        }
    }
}

/* A sprite is drawn when it is first needed: kitty keeps it from then on, and we keep the sixels.
 */
static const struct exhibit *prepare(struct gallery *gallery, const struct canvas *canvas,
                                     int number, struct buffer *out)
{
    const size_t known = gallery->capacity;
    RESERVE(struct exhibit, gallery->exhibits, gallery->capacity, (size_t)number + 1);
    memset(gallery->exhibits + known, 0, (gallery->capacity - known) * sizeof(struct exhibit));
    struct exhibit *exhibit = &gallery->exhibits[number];
    if (!exhibit->sent) {
        struct image image =
            sprite_render(sprite_sheet_get(&canvas->sheet, number), canvas->cell_pixels);
        if (gallery->kind == PICTURES_KITTY) {
            kitty_upload(&image, number, out);
        } else {
            sixel_encode(&image, &exhibit->sixels);
        }
        image_free(&image);
        exhibit->sent = true;
    }
    return exhibit;
}

static void hang(struct gallery *gallery, const struct canvas *canvas, int cell, struct buffer *out)
{
    const struct point at = point_of(canvas, cell);
    const struct exhibit *exhibit = prepare(gallery, canvas, gallery->hung[cell], out);
    buffer_printf(out, "\033[%d;%dH", at.y + 1, at.x + 1);
    if (gallery->kind == PICTURES_KITTY) {
        kitty_place(gallery->hung[cell], cell + 1, out);
    } else {
        buffer_add(out, buffer_text(&exhibit->sixels));
    }
}

/* Curses may pass over cells that have not changed by writing them again, so any on a row may go.
 */
static bool may_be_erased(const struct canvas *canvas, int number, const bool *rows)
{
    return canvas->pictures == PICTURES_SIXEL &&
           memchr(rows, true, (size_t)cells_of(canvas, number).height) != NULL;
}

void gallery_update(struct gallery *gallery, const struct canvas *canvas, const bool *rows,
                    struct buffer *out)
{
    if (canvas->pictures == PICTURES_OFF) {
        return;
    }
    if (gallery->kind == PICTURES_OFF) {
        *gallery = (struct gallery){canvas->pictures, canvas->size, canvas->cell_pixels,
                                    canvas->sheet.edition,
                                    .hung = NEW_ARRAY(int, (size_t)count_cells(canvas))};
    }
    for (int cell = 0; cell < count_cells(canvas); cell++) {
        const struct point at = point_of(canvas, cell);
        const int old = gallery->hung[cell];
        const int wanted = wanted_at(canvas, at);
        gallery->hung[cell] = wanted;
        if (old != NO_SPRITE && old != wanted && gallery->kind == PICTURES_KITTY) {
            kitty_remove(old, cell + 1, out);
        }
        if (wanted != NO_SPRITE && (old != wanted || may_be_erased(canvas, wanted, rows + at.y))) {
            hang(gallery, canvas, cell, out);
        }
    }
}
