#include "mines/rules/deal.h"

#include <assert.h>

#include "mines/rules/grid.h"

/* Numbers the cells as if `skipped` were not there. */
static int skipping(int skipped, int place)
{
    return place < skipped ? place : place + 1;
}

/* Floyd's sampling draws one number for each mine, however full the field is. */
struct minemap deal_safe(struct size size, int mines, struct point safe, struct random *random)
{
    const int places = grid_area(size) - 1;
    const int skipped = grid_cell(size, safe);
    assert(mines <= places && grid_contains(size, safe));

    struct minemap map = minemap_empty(size);
    for (int newest = places - mines; newest < places; newest++) {
        const int cell = skipping(skipped, random_below(random, newest + 1));
        minemap_lay(&map, map.mined[cell] ? skipping(skipped, newest) : cell);
    }
    return map;
}
