/* No-guess boards: their cost beside Simon Tatham's, and how they differ from plain ones. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/number.h"
#include "mines/rules/deal.h"
#include "mines/rules/three_bv.h"
#include "mines/solver/no_guess.h"
#include "support/command.h"

#define SGT_MINES "/usr/games/sgt-mines"

enum {
    TEXT_SIZE = 32,
    OUR_SHARE = 10 /* we deal so many times more boards, to run long enough to be timed */
};

static const struct request {
    struct size size;
    int mines;
    int boards;
} requests[] = {{{30, 16}, 99, 300}, {{30, 16}, 170, 40}, {{100, 100}, 2000, 10}};

static double children_millis(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return 1e3 * (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-3 * (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

/* The processor time of a command, which must succeed. */
static double command_millis(const char *const *words)
{
    const double before = children_millis();
    const pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        const struct scratch_path no_settings = {BUILD_DIR "/tests/bench"};
        command_exec(words, &no_settings, NULL);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0) {
        fprintf(stderr, "%s failed\n", words[0]);
        exit(EXIT_FAILURE);
    }
    return children_millis() - before;
}

static double our_millis(struct request request)
{
    char size[TEXT_SIZE];
    snprintf(size, sizeof size, "%dx%d", request.size.width, request.size.height);
    const int boards = request.boards * OUR_SHARE;
    const struct numeral count = number_plain(boards);
    const struct numeral mines = number_plain(request.mines);
    return command_millis(WORDS(CMINES, "--no-guess", "--generate", count.text, "--size", size,
                                "--mines", mines.text)) /
           boards;
}

/* The time that it takes to load its libraries is not held against it. */
static double their_millis(struct request request)
{
    char field[TEXT_SIZE];
    snprintf(field, sizeof field, "%dx%dn%d", request.size.width, request.size.height,
             request.mines);
    const struct numeral count = number_plain(request.boards);
    const double start_up = command_millis(WORDS(SGT_MINES, "--generate", "1", "9x9n10"));
    return (command_millis(WORDS(SGT_MINES, "--generate", count.text, field)) - start_up) /
           request.boards;
}

/* The 3BV of a map, which it frees. */
static int take_3bv(struct minemap *map)
{
    struct three_bv units = three_bv_make(map);
    const int count = units.unit_count;
    three_bv_free(&units);
    minemap_free(map);
    return count;
}

static void print_bias(struct request request)
{
    const struct size size = request.size;
    const int boards = request.boards * OUR_SHARE;
    struct random random = random_seeded(1, 0);
    double plain = 0;
    double fair = 0;
    int repaired = 0;
    for (int i = 0; i < boards; i++) {
        const struct point start = grid_point(size, random_below(&random, grid_area(size)));
        struct minemap map = deal_opening(size, request.mines, start, &random);
        plain += take_3bv(&map);
        struct no_guess *search =
            no_guess_create(size, request.mines, start, random_seeded(random_next(&random), 0));
        struct error error;
        no_guess_advance(search, NO_GUESS_STEP_LIMIT);
        if (!no_guess_result(search, &map, &error)) {
            fprintf(stderr, "%s\n", error.message);
            exit(EXIT_FAILURE);
        }
        fair += take_3bv(&map);
        repaired += no_guess_is_repairing(search);
        no_guess_destroy(search);
    }
    printf(" %.0f%% | %.1f | %.1f |\n", 100.0 * repaired / boards, fair / boards, plain / boards);
}

int main(void)
{
    const bool has_opponent = access(SGT_MINES, X_OK) == 0;
    if (!has_opponent) {
        puts("Install sgt-puzzles to compare with " SGT_MINES ".");
    }
    puts("| Field | cmines, ms | sgt-mines, ms | Times faster | Repaired | 3BV | Plain 3BV |");
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        const struct request request = requests[i];
        const double ours = our_millis(request);
        printf("| %dx%d/%d | %.2f |", request.size.width, request.size.height, request.mines, ours);
        if (has_opponent) {
            const double theirs = their_millis(request);
            printf(" %.2f | %.1f |", theirs, theirs / ours);
        } else {
            printf(" | |");
        }
        print_bias(request);
    }
    return EXIT_SUCCESS;
}
