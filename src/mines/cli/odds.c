#include "mines/cli/odds.h"

#include <stdlib.h>

#include "base/json.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "mines/cli/position_command.h"
#include "mines/solver/forecast.h"
#include "mines/solver/solver.h"

enum {
    DECIMALS = 12
};

struct cell_odds {
    double chance;
    enum fact fact;
};

struct findings {
    const struct sight *sight;
    struct cell_odds *cells;
    bool exact;
    bool has_best;
    struct point best;
};

/* The odds are copied out first, because choosing a guess works out others. */
static void study(struct solver *solver, struct findings *findings)
{
    const struct knowledge *knowledge = &solver->knowledge;
    findings->exact = solver->odds.accuracy == ODDS_EXACT;
    for (int cell = 0; cell < grid_area(knowledge->size); cell++) {
        const int spot = knowledge_spot(knowledge, grid_point(knowledge->size, cell));
        findings->cells[cell] = (struct cell_odds){odds_chance(&solver->odds, knowledge, spot),
                                                   knowledge_fact(knowledge, spot)};
    }
    const int best = solver_advise(solver).spot;
    findings->has_best = best != NO_SPOT;
    if (findings->has_best) {
        findings->best = knowledge_point(knowledge, best);
    }
}

static void print_json(const struct findings *findings, FILE *out)
{
    struct json json = {0};
    json_open_object(&json, NULL);
    json_bool(&json, "exact", findings->exact);
    if (findings->has_best) {
        json_open_point(&json, "best", findings->best);
        json_close_array(&json);
    } else {
        json_null(&json, "best");
    }
    json_open_array(&json, "cells");
    for (int cell = 0; cell < grid_area(findings->sight->size); cell++) {
        if (findings->cells[cell].fact != FACT_OPEN) {
            json_open_point(&json, NULL, grid_point(findings->sight->size, cell));
            json_real(&json, NULL, findings->cells[cell].chance, DECIMALS);
            json_close_array(&json);
        }
    }
    json_close_array(&json);
    json_close_object(&json);
    fputs(buffer_text(&json.text), out);
    buffer_free(&json.text);
}

static void print_cell(const struct findings *findings, int cell, FILE *out)
{
    const struct cell_odds odds = findings->cells[cell];
    if (odds.fact == FACT_OPEN) {
        fprintf(out, "%4d", findings->sight->tiles[cell]);
    } else if (odds.fact == FACT_UNKNOWN) {
        fprintf(out, "%3d%%", chance_in_parts(odds.chance, PERCENT));
    } else {
        fprintf(out, "%4s", odds.fact == FACT_MINE ? "*" : "+");
    }
}

static void print_grid(const struct findings *findings, FILE *out)
{
    const struct size size = findings->sight->size;
    fputs("     ", out);
    for (int x = 0; x < size.width; x++) {
        fprintf(out, "%4d", x);
    }
    fputs("\n    +", out);
    for (int x = 0; x < size.width; x++) {
        fputs("----", out);
    }
    for (int cell = 0; cell < grid_area(size); cell++) {
        if (cell % size.width == 0) {
            fprintf(out, "\n%3d |", cell / size.width);
        }
        print_cell(findings, cell, out);
    }
    fprintf(out, "\n%s\n", _("+ is safe, * is a mine, and a percentage is the chance of a mine."));
    fprintf(out, "%s\n", findings->exact ? _("The odds are exact.") : _("The odds are estimates."));
    if (findings->has_best) {
        fprintf(out, _("Best cell: %d,%d, with a chance of %.2f%% of a mine\n"), findings->best.x,
                findings->best.y,
                findings->cells[grid_cell(size, findings->best)].chance * PERCENT);
    }
}

static void print_odds(const struct invocation *invocation, const struct sight *sight,
                       struct solver *solver)
{
    struct findings findings = {
        .sight = sight, .cells = NEW_ARRAY(struct cell_odds, (size_t)grid_area(sight->size))};
    study(solver, &findings);
    if (arguments_get(invocation->arguments, "json") != NULL) {
        print_json(&findings, invocation->out);
    } else {
        print_grid(&findings, invocation->out);
    }
    free(findings.cells);
}

enum exit_status mines_odds_run(const struct invocation *invocation, struct error *error)
{
    return position_command_run(invocation, print_odds, error);
}
