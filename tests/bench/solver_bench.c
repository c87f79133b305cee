/* How often the solver wins expert games, how fast, and its slowest move. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "mines/solver/self_play.h"
#include "sys/clock.h"

/* Tuning never used this seed. */
enum {
    GAMES = 100000,
    SEED = 20261225,
    WIDTH = 30,
    HEIGHT = 16,
    MINES = 99
};

static void measure(const char *name, enum dealing rule)
{
    struct self_play play;
    self_play_create(&play, (struct size){WIDTH, HEIGHT}, MINES, rule, SEED);
    int wins = 0;
    double slowest = 0;
    const double start = clock_seconds();
    double before = start;
    for (int games = 0; games < GAMES; games += phase_is_over(play.phase)) {
        self_play_move(&play);
        const double now = clock_seconds();
        slowest = fmax(slowest, now - before);
        before = now;
        wins += play.phase == PHASE_WON;
    }
    printf("| %s | %.2f%% | %.0f | %.0f |\n", name, 100.0 * wins / GAMES, GAMES / (before - start),
           slowest * 1000);
    fflush(stdout);
    self_play_free(&play);
}

int main(void)
{
    puts("| First click | Wins | Games a second | Slowest move, ms |\n|---|--:|--:|--:|");
    measure("safe", DEALING_SAFE);
    measure("opening", DEALING_OPENING);
    return EXIT_SUCCESS;
}
