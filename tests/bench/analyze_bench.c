/* How long --analyze takes for a thousand expert replays in RAWVF, the slowest format to read. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "mines/cli/source.h"
#include "mines/formats/rawvf_event.h"
#include "mines/rules/deal.h"
#include "mines/rules/grid.h"
#include "mines/rules/three_bv.h"
#include "mines/rules/zini.h"

enum {
    REPLAYS = 1000,
    WIDTH = 30,
    HEIGHT = 16,
    MINES = 99,
    EVENTS_PER_CLICK = 26, /* about 10,000 in a game, as a real mouse makes */
    EVENT_MILLIS = 5,
};

static void write_click(struct point at, millis *time, struct buffer *out)
{
    const struct point pixel = {at.x * MOUSE_LOG_CELL_PIXELS, at.y * MOUSE_LOG_CELL_PIXELS};
    for (int left = EVENTS_PER_CLICK; left > 0; left--) {
        const enum mouse_action button = left == 1 ? MOUSE_LEFT_UP : MOUSE_LEFT_DOWN;
        *time += EVENT_MILLIS;
        rawvf_event_write((struct rawvf_event){*time, left > 2 ? MOUSE_MOVE : button, pixel}, out);
    }
}

static void write_game(const struct minemap *map, struct buffer *out)
{
    buffer_printf(out, "Width: %d\nHeight: %d\nBoard:\n", WIDTH, HEIGHT);
    for (int cell = 0; cell < WIDTH * HEIGHT; cell++) {
        buffer_printf(out, "%c%s", map->mined[cell] ? '*' : '0', (cell + 1) % WIDTH ? "" : "\n");
    }
    millis time = 0;
    for (int cell = 0; cell < WIDTH * HEIGHT; cell++) {
        if (!map->mined[cell]) {
            write_click(grid_point(map->size, cell), &time, out);
        }
    }
}

int main(void)
{
    struct random random = {1};
    struct minemap map = deal_safe((struct size){WIDTH, HEIGHT}, MINES, (struct point){0}, &random);
    struct buffer text = {0};
    write_game(&map, &text);
    const clock_t start = clock();
    for (int i = 0; i < REPLAYS; i++) {
        struct mines_source source;
        struct error error;
        if (!mines_source_parse(&source, text.bytes, text.length, &error)) {
            fprintf(stderr, "%s\n", error.message);
            return EXIT_FAILURE;
        }
        struct three_bv units = three_bv_make(&source.setup.map);
        zini_count(&source.setup.map);
        three_bv_free(&units);
        mines_source_free(&source);
    }
    printf("%d replays of %zu bytes: %.2f s\n", REPLAYS, text.length,
           (double)(clock() - start) / CLOCKS_PER_SEC);
    buffer_free(&text);
    minemap_free(&map);
    return EXIT_SUCCESS;
}
