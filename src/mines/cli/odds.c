#include "mines/cli/odds.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/json.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "mines/formats/position.h"
#include "mines/rules/setup.h"
#include "mines/solver/forecast.h"
#include "mines/solver/solver.h"
#include "sys/files.h"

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

static bool is_given(const struct arguments *arguments, const char *name)
{
    return arguments_get(arguments, name) != NULL;
}

bool mines_odds_sets_size(const struct arguments *arguments)
{
    return is_given(arguments, "odds") && !is_given(arguments, "level") &&
           !is_given(arguments, "size") && !is_given(arguments, "board");
}

/* Only what the command line says counts: not the level that was played last. */
static bool read_context(const struct invocation *invocation, struct position_context *context,
                         struct error *error)
{
    const struct arguments *arguments = invocation->arguments;
    *context = (struct position_context){.mines = MINES_UNKNOWN};
    if (!mines_odds_sets_size(arguments)) {
        struct mines_setup setup;
        if (!mines_setup_read(&setup, invocation->setup, error)) {
            return false;
        }
        context->size = setup.size;
        context->mines = is_given(arguments, "size") ? MINES_UNKNOWN : setup.mines;
        mines_setup_free(&setup);
    }
    return arguments_get_int(arguments, "mines", 0, GRID_CELL_LIMIT, &context->mines, error);
}

static bool read_position(const char *path, struct position_context context, struct sight *sight,
                          struct error *error)
{
    const bool piped = strcmp(path, "-") == 0;
    const char *name = piped ? _("standard input") : path;
    struct buffer text = {0};
    bool read = piped ? descriptor_read(STDIN_FILENO, POSITION_SIZE_LIMIT, &text, error) ||
                            error_prefix(error, "%s", name)
                      : file_read(path, POSITION_SIZE_LIMIT, &text, error);
    read = read && (mines_position_parse(sight, buffer_text(&text), text.length, context, error) ||
                    error_prefix(error, "%s", name));
    buffer_free(&text);
    return read;
}

/* Deductions from a wrong total end by blaming some number, so this looks at the bare position. */
static bool explain(const struct solver *solver, const struct sight *sight, struct error *error)
{
    struct solver bare;
    solver_read(&bare, sight);
    const bool refuted =
        odds_compute(&bare.odds, &bare.knowledge, ODDS_STEPS_THOROUGH) == ODDS_IMPOSSIBLE;
    const struct solver *witness = refuted ? &bare : solver;
    odds_explain(&witness->odds, &witness->knowledge, error);
    solver_free(&bare);
    return false;
}

/* The odds are copied out first, because choosing a guess works out others. */
static bool study(struct solver *solver, struct findings *findings, struct error *error)
{
    const struct knowledge *knowledge = &solver->knowledge;
    const enum accuracy accuracy = solver_study(solver);
    if (accuracy == ODDS_IMPOSSIBLE) {
        return explain(solver, findings->sight, error);
    }
    findings->exact = accuracy == ODDS_EXACT;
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
    return true;
}

/* The caller closes the array. */
static void open_point(struct json *json, const char *key, struct point at)
{
    json_open_array(json, key);
    json_integer(json, NULL, at.x);
    json_integer(json, NULL, at.y);
}

static void print_json(const struct findings *findings, FILE *out)
{
    struct json json = {0};
    json_open_object(&json, NULL);
    json_bool(&json, "exact", findings->exact);
    if (findings->has_best) {
        open_point(&json, "best", findings->best);
        json_close_array(&json);
    } else {
        json_null(&json, "best");
    }
    json_open_array(&json, "cells");
    for (int cell = 0; cell < grid_area(findings->sight->size); cell++) {
        if (findings->cells[cell].fact != FACT_OPEN) {
            open_point(&json, NULL, grid_point(findings->sight->size, cell));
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

static bool print_odds(const struct invocation *invocation, const struct sight *sight,
                       struct error *error)
{
    struct findings findings = {
        .sight = sight, .cells = NEW_ARRAY(struct cell_odds, (size_t)grid_area(sight->size))};
    struct solver solver;
    solver_read(&solver, sight);
    solver.step_limit = ODDS_STEPS_THOROUGH;
    const bool possible = study(&solver, &findings, error);
    if (possible && is_given(invocation->arguments, "json")) {
        print_json(&findings, invocation->out);
    } else if (possible) {
        print_grid(&findings, invocation->out);
    }
    solver_free(&solver);
    free(findings.cells);
    return possible;
}

enum status mines_odds_run(const struct invocation *invocation, struct error *error)
{
    struct position_context context;
    if (!read_context(invocation, &context, error)) {
        return STATUS_USAGE;
    }
    struct sight sight;
    if (!read_position(arguments_get(invocation->arguments, "odds"), context, &sight, error)) {
        return STATUS_FAILURE;
    }
    if (is_given(invocation->arguments, "mines")) {
        sight.mines = context.mines;
    }
    const bool printed = print_odds(invocation, &sight, error);
    free(sight.tiles);
    return printed ? STATUS_OK : STATUS_FAILURE;
}
