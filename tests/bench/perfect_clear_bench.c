/* The perfect-clear solver: many queues on one field, and long queues on an empty one. */
#include <stdio.h>
#include <stdlib.h>

#include "support/samples.h"
#include "sys/clock.h"
#include "tetris/bot/perfect_clear.h"
#include "tetris/formats/queue_pattern.h"
#include "tetris/rules/position.h"

enum {
    QUEUES = 101,
    ENDLESS = 1 << 30
};

static bool solve(struct perfect_clear *search, const struct clear_problem *problem)
{
    struct clear_solution solution;
    perfect_clear_begin(search, problem);
    return perfect_clear_search(search, ENDLESS, &solution) == CLEAR_FOUND;
}

static void measure_field(const char *field)
{
    struct clear_problem problem = {.count = PIECE_KINDS, .has_hold = true};
    struct queue_pattern pattern;
    struct error error;
    if (!position_parse_field(&problem.well, field, &error) ||
        !queue_pattern_parse(&pattern, "*p7", &error)) {
        abort();
    }
    const double start = clock_seconds();
    struct perfect_clear *search = perfect_clear_create(ROTATION_SRS, CLEAR_MANY_QUEUES);
    int solved = 0;
    for (int number = 0; number < pattern.total; number++) {
        enum block pieces[PATTERN_LENGTH_LIMIT];
        queue_pattern_queue(&pattern, number, pieces);
        for (int i = 0; i < problem.count; i++) {
            problem.pieces[i] = pieces[i];
        }
        solved += solve(search, &problem);
    }
    perfect_clear_destroy(search);
    printf("| `*p7` on `%s`: %d of %d | %.2f s |\n", field, solved, pattern.total,
           clock_seconds() - start);
}

static void measure_empty_field(void)
{
    double seconds[QUEUES];
    int solved = 0;
    for (int seed = 0; seed < QUEUES; seed++) {
        struct queue queue =
            queue_start(RANDOMIZER_BAG, (uint64_t)seed, &(struct piece_list){.count = 0});
        struct clear_problem problem = {.has_hold = true};
        while (problem.count <= CLEAR_PIECES) {
            problem.pieces[problem.count++] = queue_take(&queue);
        }
        const double start = clock_seconds();
        struct perfect_clear *search = perfect_clear_create(ROTATION_SRS, CLEAR_ONE_QUEUE);
        solved += solve(search, &problem);
        perfect_clear_destroy(search);
        seconds[seed] = clock_seconds() - start;
    }
    readings_sort(seconds, QUEUES);
    printf(
        "| Eleven pieces on an empty field, %d of %d solved: median; longest | %.3f s; %.2f s |\n",
        solved, QUEUES, seconds[QUEUES / 2], seconds[QUEUES - 1]);
}

int main(void)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    puts("| Perfect clears | Time |\n|---|--:|");
    measure_field("XXXX....../XXXX....../XXXX....../XXXX......");
    measure_field("XX......../XXX......./XXXXX...../XXXXXX....");
    measure_field("XXXXXXXX../XXXXXXXX..");
    measure_empty_field();
    return EXIT_SUCCESS;
}
