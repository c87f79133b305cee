#include "mines/solver/loss.h"

#include <stdlib.h>

#include "mines/rules/minefield.h"
#include "mines/rules/rules.h"

/* The rules allow no move after a loss, so it is the last that is not a mere note in the log. */
size_t loss_fatal_move(const struct log *log)
{
    return log_without_notes(log, log->count) - 1;
}

/* A fatal chord may have opened other cells too, so only the log knows the position before it. */
bool loss_study(struct loss *loss, const struct seat *lost)
{
    const size_t fatal = loss_fatal_move(&lost->log);
    const struct move move = lost->log.moves[fatal];
    struct seat earlier;
    struct error error;
    if (!seat_load(&earlier, lost->rules, &lost->log, fatal, &error)) {
        return false;
    }
    const struct minefield *field = earlier.state;
    const struct neighbours cells = guess_verdict_cells(
        &field->sight, (struct point){move.x, move.y}, move.kind == MINES_CHORD);
    loss->before = sight_copy(&field->sight);
    loss->forecast = forecast_take(&loss->before);
    loss->cell = grid_point(loss->before.size, forecast_riskiest(&loss->forecast, &cells));
    loss->verdict = guess_verdict_of(&loss->before, &loss->forecast, &cells);
    seat_free(&earlier);
    return true;
}

void loss_free(struct loss *loss)
{
    free(loss->before.tiles);
    forecast_free(&loss->forecast);
    *loss = (struct loss){0};
}
