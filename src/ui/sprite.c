#include "ui/sprite.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static bool sprite_equal(const struct sprite *a, const struct sprite *b)
{
    return a->shape == b->shape && a->draw == b->draw && size_equal(a->cells, b->cells) &&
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
    struct image image = image_create((struct size){sprite->cells.width * cell_pixels.width,
                                                    sprite->cells.height * cell_pixels.height});
    sprite->draw(sprite, &image);
    return image;
}
