#include "mines/cli/hint.h"

#include "base/json.h"
#include "base/language.h"
#include "mines/aids/explain_step.h"
#include "mines/cli/position_command.h"

static const struct {
    const char *name; /* for scripts */
    const char *words;
} actions[] = {
    [NEXT_WRONG_FLAG] = {"unflag", N_("Take the flag off")},
    [NEXT_SAFE] = {"open", N_("Open the cell")},
    [NEXT_MINE] = {"flag", N_("Flag")},
    [NEXT_GUESS] = {"guess", N_("Guess")},
};

/* Whether any sentence gives the cell that mark. */
static bool is_marked(const struct explanation *explanation, int cell, enum marker mark)
{
    for (int i = 0; i < explanation->count; i++) {
        const enum marker given = (enum marker)explanation->sentences[i].marks[cell];
        if (given == mark || (mark == MARKER_NUMBER && given >= MARKER_REDUCED)) {
            return true;
        }
    }
    return false;
}

static void write_cells(struct json *json, const char *key, const struct explanation *explanation,
                        enum marker mark)
{
    json_open_array(json, key);
    for (int cell = 0; cell < grid_area(explanation->size); cell++) {
        if (is_marked(explanation, cell, mark)) {
            json_open_point(json, NULL, grid_point(explanation->size, cell));
            json_close_array(json);
        }
    }
    json_close_array(json);
}

static void print_json(const struct reasoning *reasoning, const struct explanation *explanation,
                       const char *text, FILE *out)
{
    struct json json = {0};
    json_open_object(&json, NULL);
    if (reasoning->move.kind == NEXT_NOTHING) {
        json_null(&json, "action");
        json_null(&json, "cell");
        json_null(&json, "pattern");
    } else {
        json_string(&json, "action", actions[reasoning->move.kind].name);
        json_open_point(&json, "cell", reasoning->move.cell);
        json_close_array(&json);
        json_string(&json, "pattern", pattern_name(reasoning->proof.pattern));
    }
    write_cells(&json, "numbers", explanation, MARKER_NUMBER);
    write_cells(&json, "a", explanation, MARKER_GROUP_A);
    write_cells(&json, "b", explanation, MARKER_GROUP_B);
    json_string(&json, "text", text);
    json_close_object(&json);
    fputs(buffer_text(&json.text), out);
    buffer_free(&json.text);
}

static void print_cells(const char *label, const struct explanation *explanation, enum marker mark,
                        FILE *out)
{
    struct buffer list = {0};
    for (int cell = 0; cell < grid_area(explanation->size); cell++) {
        if (is_marked(explanation, cell, mark)) {
            const struct point at = grid_point(explanation->size, cell);
            buffer_printf(&list, " %d,%d", at.x, at.y);
        }
    }
    if (list.length > 0) {
        fprintf(out, "%s:%s\n", label, buffer_text(&list));
    }
    buffer_free(&list);
}

static void print_text(const struct next_move *move, const struct explanation *explanation,
                       const char *text, FILE *out)
{
    if (move->kind != NEXT_NOTHING) {
        fprintf(out, "%s: %d,%d\n", _(actions[move->kind].words), move->cell.x, move->cell.y);
    }
    print_cells(_("Numbers"), explanation, MARKER_NUMBER, out);
    print_cells("A", explanation, MARKER_GROUP_A, out);
    print_cells("B", explanation, MARKER_GROUP_B, out);
    fprintf(out, "%s\n", text);
}

static void print_hint(const struct invocation *invocation, const struct sight *sight,
                       struct solver *solver)
{
    struct forecast forecast = forecast_of(solver);
    struct reasoning reasoning = reasoning_next(sight, &forecast, (struct point){0, 0}, WITH_FLAGS);
    struct explanation explanation = {.size = sight->size};
    struct buffer text = {0};
    if (reasoning.move.kind == NEXT_NOTHING) {
        buffer_add(&text, _("The board is solved."));
    } else {
        explain_step(&reasoning, &explanation);
    }
    for (int i = 0; i < explanation.count; i++) {
        buffer_join(&text, language_current() == LANGUAGE_CHINESE ? "" : " ",
                    buffer_text(&explanation.sentences[i].text));
    }
    if (arguments_get(invocation->arguments, "json") != NULL) {
        print_json(&reasoning, &explanation, buffer_text(&text), invocation->out);
    } else {
        print_text(&reasoning.move, &explanation, buffer_text(&text), invocation->out);
    }
    buffer_free(&text);
    explanation_free(&explanation);
    reasoning_free(&reasoning);
    forecast_free(&forecast);
}

enum exit_status mines_hint_run(const struct invocation *invocation, struct error *error)
{
    return position_command_run(invocation, print_hint, error);
}
