#include "term/sprite_cache.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "term/kitty_graphics.h"
#include "term/sixel.h"

bool sprite_cache_suits(const struct sprite_cache *sprite_cache, const struct canvas *canvas)
{
    return sprite_cache->kind == PICTURES_OFF ||
           (sprite_cache->kind == canvas->pictures &&
            size_equal(sprite_cache->size, canvas->size) &&
            size_equal(sprite_cache->cell_pixels, canvas->cell_pixels) &&
            sprite_cache->edition == canvas->sheet.edition);
}

void sprite_cache_close(struct sprite_cache *sprite_cache, struct buffer *out)
{
    for (size_t number = 0; number < sprite_cache->capacity; number++) {
        if (sprite_cache->exhibits[number].sent && sprite_cache->kind == PICTURES_KITTY) {
            kitty_free((int)number, out);
        }
        buffer_free(&sprite_cache->exhibits[number].sixels);
    }
    free(sprite_cache->exhibits);
    free(sprite_cache->hung);
    *sprite_cache = (struct sprite_cache){0};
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

void sprite_cache_find_debris(const struct sprite_cache *sprite_cache, const struct canvas *canvas,
                              bool *rows)
{
    for (int cell = 0; sprite_cache->kind == PICTURES_SIXEL && cell < count_cells(canvas); cell++) {
        if (sprite_cache->hung[cell] == NO_SPRITE) {
            continue;
        }
        const struct point at = point_of(canvas, cell);
        const struct size old = cells_of(canvas, sprite_cache->hung[cell]);
        const int wanted = wanted_at(canvas, at);
        if (wanted == NO_SPRITE || !size_equal(cells_of(canvas, wanted), old)) {
            memset(rows + at.y, true, (size_t)old.height);
        }
    }
}

/* A sprite is drawn when it is first needed. Kitty then keeps it, and we keep the sixels. */
static const struct exhibit *prepare(struct sprite_cache *sprite_cache, const struct canvas *canvas,
                                     int number, struct buffer *out)
{
    const size_t known = sprite_cache->capacity;
    RESERVE(struct exhibit, sprite_cache->exhibits, sprite_cache->capacity, (size_t)number + 1);
    memset(sprite_cache->exhibits + known, 0,
           (sprite_cache->capacity - known) * sizeof(struct exhibit));
    struct exhibit *exhibit = &sprite_cache->exhibits[number];
    if (!exhibit->sent) {
        struct image image =
            sprite_render(sprite_sheet_get(&canvas->sheet, number), canvas->cell_pixels);
        if (sprite_cache->kind == PICTURES_KITTY) {
            kitty_upload(&image, number, out);
        } else {
            sixel_encode(&image, &exhibit->sixels);
        }
        image_free(&image);
        exhibit->sent = true;
    }
    return exhibit;
}

static void hang(struct sprite_cache *sprite_cache, const struct canvas *canvas, int cell,
                 struct buffer *out)
{
    const struct point at = point_of(canvas, cell);
    const struct exhibit *exhibit = prepare(sprite_cache, canvas, sprite_cache->hung[cell], out);
    buffer_printf(out, "\033[%d;%dH", at.y + 1, at.x + 1);
    if (sprite_cache->kind == PICTURES_KITTY) {
        kitty_place(sprite_cache->hung[cell], cell + 1, out);
    } else {
        buffer_add(out, buffer_text(&exhibit->sixels));
    }
}

/* Curses may pass over unchanged cells by writing them again, so any on a row may go. */
static bool may_be_erased(const struct canvas *canvas, int number, const bool *rows)
{
    return canvas->pictures == PICTURES_SIXEL &&
           memchr(rows, true, (size_t)cells_of(canvas, number).height) != NULL;
}

void sprite_cache_update(struct sprite_cache *sprite_cache, const struct canvas *canvas,
                         const bool *rows, struct buffer *out)
{
    if (canvas->pictures == PICTURES_OFF) {
        return;
    }
    if (sprite_cache->kind == PICTURES_OFF) {
        *sprite_cache = (struct sprite_cache){canvas->pictures, canvas->size, canvas->cell_pixels,
                                              canvas->sheet.edition,
                                              .hung = NEW_ARRAY(int, (size_t)count_cells(canvas))};
    }
    for (int cell = 0; cell < count_cells(canvas); cell++) {
        const struct point at = point_of(canvas, cell);
        const int old = sprite_cache->hung[cell];
        const int wanted = wanted_at(canvas, at);
        sprite_cache->hung[cell] = wanted;
        if (old != NO_SPRITE && old != wanted && sprite_cache->kind == PICTURES_KITTY) {
            kitty_remove(old, cell + 1, out);
        }
        if (wanted != NO_SPRITE && (old != wanted || may_be_erased(canvas, wanted, rows + at.y))) {
            hang(sprite_cache, canvas, cell, out);
        }
    }
}
