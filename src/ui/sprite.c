#include "ui/sprite.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static bool sprite_equal(const struct sprite *a, const struct sprite *b)
{
    return a->shape == b->shape && a->draw == b->draw && size_equal(a->cells, b->cells) &&
           size_equal(a->whole, b->whole) && point_equal(a->offset, b->offset) &&
           memcmp(a->colours, b->colours, sizeof a->colours) == 0;
}

int sprite_sheet_number(struct sprite_sheet *sheet, const struct sprite *sprite)
{
    for (size_t i = 0; i < sheet->count; i++) {
        if (sprite_equal(&sheet->sprites[i], sprite)) {
            return (int)i + 1;
        }
    }
    RESERVE(struct sprite, sheet->sprites, sheet->capacity, sheet->count + 1);
    sheet->sprites[sheet->count++] = *sprite;
    return (int)sheet->count;
}

const struct sprite *sprite_sheet_get(const struct sprite_sheet *sheet, int number)
{
    assert(number > NO_SPRITE && (size_t)number <= sheet->count);
    return &sheet->sprites[number - 1];
}

void sprite_sheet_clear(struct sprite_sheet *sheet)
{
    free(sheet->sprites);
    *sheet = (struct sprite_sheet){.edition = sheet->edition + 1};
}

struct image sprite_render(const struct sprite *sprite, struct size cell_pixels)
{
    const struct size cell = cell_pixels;
    struct image whole = image_create(
        (struct size){sprite->whole.width * cell.width, sprite->whole.height * cell.height});
    sprite->draw(sprite, &whole);
    const struct image image = image_copy(
        &whole,
        (struct rect){sprite->offset.x * cell.width, sprite->offset.y * cell.height,
                      sprite->cells.width * cell.width, sprite->cells.height * cell.height});
    image_free(&whole);
    return image;
}
