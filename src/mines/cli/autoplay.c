#include "mines/cli/autoplay.h"

#include "base/language.h"
#include "cli/report.h"
#include "mines/rules/setup.h"
#include "mines/solver/self_play.h"
#include "mines/spec.h"
#include "sys/clock.h"

enum {
    GAME_LIMIT = 1000000000,
    SECONDS_DECIMALS = 6
};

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

    struct report report = report_start(arguments_get(invocation->arguments, "json") != NULL);
    report_integer(&report, "games", games);
    report_integer(&report, "wins", wins);
    report_real(&report, "seconds", clock_seconds() - start, SECONDS_DECIMALS);
    report_finish(&report, invocation->out);
}

enum exit_status mines_autoplay(const struct invocation *invocation, struct error *error)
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
