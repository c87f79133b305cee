#include "tetris/cli/perfect_clear.h"

#include <string.h>

#include "base/language.h"
#include "base/number.h"
#include "cli/report.h"
#include "tetris/bot/perfect_clear.h"
#include "tetris/formats/fumen.h"
#include "tetris/formats/queue_pattern.h"
#include "tetris/formats/quiz.h"
#include "tetris/rules/position.h"

enum {
    SLICE_STEPS = 50000
};

/* As in solution-finder, a piece that rests on the page is part of its field. */
static bool read_field(const struct header *setup, struct well *well, struct error *error)
{
    struct position position;
    if (!position_read(&position, setup, error)) {
        return false;
    }
    *well = position.well;
    if (position.piece.kind != BLOCK_NONE &&
        !well_fits(well, piece_shifted(position.piece, 0, -1))) {
        well_place(well, position.piece);
    }
    well_clear(well);
    return well_height(well) <= CLEAR_ROWS ||
           error_set(error,
                     _("the field is %d lines high, and a perfect clear is sought in at most %d"),
                     well_height(well), CLEAR_ROWS);
}

static void write_solution(const struct clear_problem *problem,
                           const struct clear_solution *solution, struct buffer *out)
{
    struct quiz quiz = {.hold = BLOCK_NONE};
    struct buffer comment = {0};
    struct fumen fumen = {0};
    for (int i = 0; i < problem->count; i++) {
        piece_list_add(&quiz.pieces, problem->pieces[i]);
    }
    quiz_write(&quiz, &comment);
    struct fumen_page page = {.well = problem->well, .comment = comment.bytes};
    for (int i = 0; i < solution->count; i++) {
        page.piece = solution->pieces[i];
        fumen_append(&fumen, &page);
        page = fumen_page_after(&page);
    }
    fumen_encode(&fumen, out);
    fumen_free(&fumen);
    buffer_free(&comment);
}

/* Leaves the last queue in `problem`, and its solution, if it has one, in `solution`. */
static int count_solved(const struct queue_pattern *pattern, struct clear_problem *problem,
                        struct clear_solution *solution)
{
    struct perfect_clear *search = perfect_clear_create(
        ROTATION_SRS, pattern->total > 1 ? CLEAR_MANY_QUEUES : CLEAR_ONE_QUEUE);
    struct progress progress = progress_start();
    int solved = 0;
    problem->count = min_int(pattern->length, CLEAR_PIECES + 1);
    for (int number = 0; number < pattern->total; number++) {
        enum block pieces[PATTERN_LENGTH_LIMIT];
        enum clear_state state = CLEAR_SEARCHING;
        queue_pattern_queue(pattern, number, pieces);
        memcpy(problem->pieces, pieces, (size_t)problem->count * sizeof *pieces);
        perfect_clear_begin(search, problem);
        while (state == CLEAR_SEARCHING) {
            progress_show(&progress, number, pattern->total);
            state = perfect_clear_search(search, SLICE_STEPS, solution);
        }
        solved += state == CLEAR_FOUND;
    }
    progress_finish(&progress);
    perfect_clear_destroy(search);
    return solved;
}

enum exit_status tetris_perfect_clear_run(const struct invocation *invocation, struct error *error)
{
    struct queue_pattern pattern;
    struct clear_problem problem = {.has_hold = true};
    struct clear_solution solution;
    if (!queue_pattern_parse(&pattern, arguments_get(invocation->arguments, "perfect-clear"),
                             error)) {
        error_prefix(error, _("bad pattern"));
        return STATUS_USAGE;
    }
    if (!read_field(invocation->setup, &problem.well, error)) {
        return STATUS_USAGE;
    }
    const int solved = count_solved(&pattern, &problem, &solution);
    struct report report = report_start(arguments_get(invocation->arguments, "json") != NULL);
    report_integer(&report, "solved", solved);
    report_integer(&report, "total", pattern.total);
    if (pattern.total == 1 && solved == 1) {
        struct buffer fumen = {0};
        write_solution(&problem, &solution, &fumen);
        report_text(&report, "solution", buffer_text(&fumen));
        buffer_free(&fumen);
    }
    report_finish(&report, invocation->out);
    return STATUS_OK;
}
