#include "mines/cli/generate.h"

#include <unistd.h>

#include "base/language.h"
#include "mines/formats/game_id.h"
#include "mines/rules/deal.h"
#include "mines/rules/grid.h"
#include "mines/solver/board_search.h"

enum {
    BOARD_LIMIT = 1000000,
    PROGRESS_STEPS = NO_GUESS_STEP_LIMIT / 10
};

/* Long work says how far it is on one line of a terminal, and wipes that when it is done. */
static void finish_search(struct board_search search)
{
    int width = 0;
    while (board_search_advance(search, PROGRESS_STEPS) == SEARCH_RUNNING) {
        if (isatty(STDERR_FILENO)) {
            width =
                fprintf(stderr, _("Searching: %d%% of the limit"), board_search_percent(search));
            fputc('\r', stderr);
        }
    }
    if (width > 0) {
        fprintf(stderr, "%*s\r", width, "");
    }
}

bool mines_generate_one(struct mines_setup *board, const struct header *rules,
                        struct random *random, struct error *error)
{
    minemap_free(&board->map);
    board->has_start = true;
    board->start = grid_point(board->size, random_below(random, grid_area(board->size)));
    if (!board_search_is_needed(rules)) {
        board->map =
            deal_by_rule(dealing_of(rules), board->size, board->mines, board->start, random);
        return true;
    }
    struct board_search search;
    if (!board_search_start(&search, rules, board, random_seeded(random_next(random), 0), error)) {
        return false;
    }
    finish_search(search);
    const bool found = board_search_result(search, &board->map, error);
    board_search_end(search);
    return found;
}

/* The caller reports a failure to write. */
static bool print_boards(struct mines_setup *board, const struct header *rules, int count,
                         struct random random, FILE *out, struct error *error)
{
    for (int i = 0; i < count && !ferror(out); i++) {
        if (!mines_generate_one(board, rules, &random, error)) {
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

enum exit_status mines_generate(const struct invocation *invocation, struct error *error)
{
    int count = 0;
    uint64_t seed = 0;
    struct mines_setup board;
    if (!read_count(invocation->arguments, &count, error) ||
        !header_get_seed(invocation->setup, &seed, error) ||
        !mines_setup_read(&board, invocation->setup, error)) {
        return STATUS_USAGE;
    }
    const bool printed = print_boards(&board, invocation->setup, count, random_seeded(seed, 0),
                                      invocation->out, error);
    mines_setup_free(&board);
    return printed ? STATUS_OK : STATUS_FAILURE;
}
