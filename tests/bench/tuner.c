/*
 * Tunes the bot's weights by self-play, and prints them after each generation:
 *
 *     make tune TUNE='attack|dig GENERATIONS SEED'
 *
 * It is an evolution strategy. Each trial plays the same pieces with the weights nudged one way and
 * then the opposite way, and the weights move towards whichever attacked more. The last quarter of
 * a game is under garbage, so that the bot must stay able to dig. For digging they move towards the
 * fewer pieces instead. Seeds from 1,000,000 on are left for measuring.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "base/random.h"
#include "support/bot_game.h"
#include "tetris/rules/rules.h"

enum {
    PAIRS = 8,
    PIECES = 800,
    CALM_PIECES = 600,
    GARBAGE_EVERY = 20,
    GARBAGE_ROWS = 4,
    DIG_GAMES = 2,
    DIG_PIECES = 400,
    SEED_LIMIT = 1000000
};

static const struct bot_level quick = {{.width = 24, .depth = 7}, .piece_time = 250};
static const float nudge = 0.3F; /* as a share of a weight's size */

static const float pace = 0.35F;

/* Attack a piece; a top-out forfeits the rest of the game. */
static double attack_trial(const struct weights *weights, int seed)
{
    struct seat seat = bot_game_start("versus", (uint64_t)seed);
    struct bot_player *bot = bot_player_create_with(quick, weights);
    struct random holes = random_seeded((uint64_t)seed, 0);
    for (int pieces = CALM_PIECES; pieces <= PIECES; pieces += GARBAGE_EVERY) {
        bot_player_play(bot, &seat, pieces);
        seat_play(&seat, TETRIS_GARBAGE, GARBAGE_ROWS, random_below(&holes, WELL_WIDTH));
    }
    const double result = (double)tetris_of(&seat)->tally.attack / PIECES;
    bot_player_destroy(bot);
    seat_free(&seat);
    return result;
}

/* Less the pieces that a hundred rows of garbage take, as a mean of a few games. */
static double dig_trial(const struct weights *weights, int seed)
{
    int pieces = 0;
    for (int game = 0; game < DIG_GAMES; game++) {
        struct seat seat = bot_game_dig((uint64_t)((seed + game) % SEED_LIMIT));
        struct bot_player *bot = bot_player_create_with(quick, weights);
        bot_player_play(bot, &seat, DIG_PIECES);
        pieces +=
            tetris_of(&seat)->phase == PHASE_WON ? tetris_of(&seat)->tally.pieces : DIG_PIECES;
        bot_player_destroy(bot);
        seat_free(&seat);
    }
    return -(double)pieces / DIG_GAMES;
}

static const struct task {
    const char *name;
    double (*trial)(const struct weights *weights, int seed);
    int first; /* the weights that it moves */
    int end;
    float least_size;
} tasks[] = {
    {"attack", attack_trial, 0, WEIGHT_DIG_LIDS, 0.1F},
    {"dig", dig_trial, WEIGHT_DIG_LIDS, WEIGHT_COUNT, 0.05F},
};

static struct weights moved(const struct task *task, struct weights weights,
                            const struct weights *direction, float distance)
{
    for (int i = task->first; i < task->end; i++) {
        /* The weight of attack is the unit of all the others. */
        const float size = i == WEIGHT_ATTACK ? 0 : fabsf(tuned_weights.of[i]) + task->least_size;
        weights.of[i] += direction->of[i] * distance * size;
    }
    return weights;
}

/* Returns the mean result of its trials. */
static double evolve(const struct task *task, struct weights *weights, struct random *random)
{
    struct weights slope = {{0}};
    double total = 0;
    double spread = 0;
    for (int pair = 0; pair < PAIRS; pair++) {
        struct weights direction;
        for (int i = 0; i < WEIGHT_COUNT; i++) {
            direction.of[i] = random_below(random, 2) == 0 ? -1.0F : 1.0F;
        }
        const int seed = random_below(random, SEED_LIMIT);
        const struct weights ahead = moved(task, *weights, &direction, nudge);
        const struct weights behind = moved(task, *weights, &direction, -nudge);
        const double gain = task->trial(&ahead, seed);
        const double loss = task->trial(&behind, seed);
        for (int i = 0; i < WEIGHT_COUNT; i++) {
            slope.of[i] += direction.of[i] * (float)(gain - loss);
        }
        total += gain + loss;
        spread += (gain - loss) * (gain - loss);
    }
    *weights = moved(task, *weights, &slope, spread > 0 ? nudge * pace / (float)sqrt(spread) : 0);
    return total / (2 * PAIRS);
}

int main(int argc, char *argv[])
{
    int generations = 0;
    uint64_t seed = 0;
    const struct task *task = &tasks[argc == 4 && strcmp(argv[1], tasks[1].name) == 0];
    if (argc != 4 || strcmp(argv[1], task->name) != 0 ||
        !number_parse_int(argv[2], 1, INT32_MAX, &generations) ||
        !number_parse_unsigned(argv[3], &seed)) {
        fputs("usage: tuner attack|dig GENERATIONS SEED\n", stderr);
        return EXIT_FAILURE;
    }
    struct random random = random_seeded(seed, 0);
    struct weights weights = tuned_weights;
    for (int generation = 1; generation <= generations; generation++) {
        printf("%d %.3f:", generation, evolve(task, &weights, &random));
        for (int i = task->first; i < task->end; i++) {
            printf(" %.3f", (double)weights.of[i]);
        }
        putchar('\n');
        fflush(stdout);
    }
    return EXIT_SUCCESS;
}
