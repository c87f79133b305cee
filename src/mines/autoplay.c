#include "mines/autoplay.h"

#include "app/progress.h"
#include "base/json.h"
#include "base/language.h"
#include "mines/rules/setup.h"
#include "mines/self_play.h"
#include "mines/vocabulary.h"
#include "sys/clock.h"

enum {
    GAME_LIMIT = 1000000000,
    SECONDS_DECIMALS = 6,
    PERCENT = 100
};

static void report(const struct invocation *invocation, int games, int wins, double seconds)
{
    if (arguments_get(invocation->arguments, "json") == NULL) {
        fprintf(invocation->out, _("Won %d of %d games (%.2f%%) in %.2f seconds\n"), wins, games,
                (double)wins * PERCENT / games, seconds);
        return;
    }
    struct json json = {0};
    json_open_object(&json, NULL);
    json_integer(&json, "games", games);
    json_integer(&json, "wins", wins);
    json_real(&json, "seconds", seconds, SECONDS_DECIMALS);
    json_close_object(&json);
    fputs(buffer_text(&json.text), invocation->out);
    buffer_free(&json.text);
}

static void play_games(const struct invocation *invocation, struct self_play *play, int games)
{
    struct progress progress = progress_start();
    const double start = clock_seconds();
    int wins = 0;
    for (int game = 0; game < games; game++) {
        progress_show(&progress, game, games);
        wins += self_play_game(play);
    }
    progress_finish(&progress);
    report(invocation, games, wins, clock_seconds() - start);
}

enum status mines_autoplay(const struct invocation *invocation, struct error *error)
{
    const struct arguments *arguments = invocation->arguments;
    if (arguments_get(arguments, "board") != NULL || arguments_get(arguments, "no-guess") != NULL) {
        error_set(error, _("--autoplay plays random fields, so it takes no --board or --no-guess"));
        return STATUS_USAGE;
    }
    int games = 0;
    uint64_t seed = 0;
    struct mines_setup setup;
    if (!arguments_get_int(arguments, "autoplay", 1, GAME_LIMIT, &games, error) ||
        !header_get_seed(invocation->setup, &seed, error) ||
        !mines_setup_read(&setup, invocation->setup, error)) {
        return STATUS_USAGE;
    }
    const enum dealing rule = (enum dealing)config_number(invocation->config, SETTING_FIRST_CLICK);
    struct self_play play;
    self_play_create(&play, setup.size, setup.mines, rule, seed);
    play_games(invocation, &play, games);
    self_play_free(&play);
    mines_setup_free(&setup);
    return STATUS_OK;
}
