#include "mines/rules/first_click.h"

#include <stdlib.h>

#include "base/memory.h"
#include "mines/rules/grid.h"
#include "mines/rules/rules.h"

bool mines_first_click(const struct log *log, struct size size, struct point *at)
{
    bool *flagged = NEW_ARRAY(bool, (size_t)grid_area(size));
    bool found = false;
    for (size_t i = 0; i < log->count && !found; i++) {
        const struct move move = log->moves[i];
        *at = (struct point){move.x, move.y};
        if (move.kind == MINES_OPEN) {
            found = !flagged[grid_cell(size, *at)];
        } else if (move.kind >= MINES_FLAG && move.kind <= MINES_UNMARK) {
            flagged[grid_cell(size, *at)] = move.kind == MINES_FLAG;
        }
    }
    free(flagged);
    return found;
}
