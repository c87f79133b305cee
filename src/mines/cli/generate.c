#include "mines/cli/generate.h"

#include <unistd.h>

#include "base/language.h"
#include "mines/formats/game_id.h"
#include "mines/rules/deal.h"
#include "mines/rules/grid.h"
#include "mines/solver/no_guess.h"

enum {
    BOARD_LIMIT = 1000000,
    PROGRESS_STEPS = NO_GUESS_STEP_LIMIT / 10
};

/* Long work says how far it is on one line of a terminal, and wipes that when it is done. */
static void finish_search(struct no_guess *search)
{
    int width = 0;
    while (no_guess_advance(search, PROGRESS_STEPS) == SEARCH_RUNNING) {
        if (isatty(STDERR_FILENO)) {
            width = fprintf(stderr, _("Searching: %d%% of the limit"), no_guess_percent(search));
            fputc('\r', stderr);
        }
    }
    if (width > 0) {
        fprintf(stderr, "%*s\r", width, "");
    }
}

static bool deal(struct mines_setup *board, enum dealing rule, struct random *random,
                 struct error *error)
{
    minemap_free(&board->map);
    board->has_start = true;
    board->start = grid_point(board->size, random_below(random, grid_area(board->size)));
    if (rule != DEALING_NO_GUESS) {
        board->map = deal_by_rule(rule, board->size, board->mines, board->start, random);
        return true;
    }
    struct no_guess *search = no_guess_create(board->size, board->mines, board->start,
                                              random_seeded(random_next(random), 0));
    finish_search(search);
    const bool found = no_guess_result(search, &board->map, error);
    no_guess_destroy(search);
    return found;
}

/* The caller reports a failure to write. */
static bool print_boards(struct mines_setup *board, enum dealing rule, int count,
                         struct random random, FILE *out, struct error *error)
{
    for (int i = 0; i < count && !ferror(out); i++) {
        if (!deal(board, rule, &random, error)) {
            return false;
        }
        struct buffer id = {0};
        game_id_write(board, &id);
        fprintf(out, "%s\n", buffer_text(&id));
        fflush(out);
        buffer_free(&id);
    }
    return true;
}

static bool read_count(const struct arguments *arguments, int *count, struct error *error)
{
    if (arguments_get(arguments, "board") != NULL) {
        return arguments_refuse_together("board", "generate", error);
    }
    return arguments_get_int(arguments, "generate", 1, BOARD_LIMIT, count, error);
}

enum status mines_generate(const struct invocation *invocation, struct error *error)
{
    int count = 0;
    uint64_t seed = 0;
    struct mines_setup board;
    if (!read_count(invocation->arguments, &count, error) ||
        !header_get_seed(invocation->setup, &seed, error) ||
        !mines_setup_read(&board, invocation->setup, error)) {
        return STATUS_USAGE;
    }
    const bool printed = print_boards(&board, dealing_of(invocation->setup), count,
                                      random_seeded(seed, 0), invocation->out, error);
    mines_setup_free(&board);
    return printed ? STATUS_OK : STATUS_FAILURE;
}
