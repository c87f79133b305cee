#include "tetris/cli/autoplay.h"

#include "cli/commands.h"
#include "cli/report.h"
#include "sys/clock.h"
#include "tetris/bot/player.h"
#include "tetris/rules/rules.h"

/* The replay of that many pieces still fits in LOG_SIZE_LIMIT. */
enum {
    PIECE_LIMIT = 200000,

    SECONDS_DECIMALS = 6
};

static bool start(const struct invocation *invocation, struct seat *seat, struct error *error)
{
    struct header header = header_copy(invocation->setup);
    header_set(&header, HEADER_UNRANKED, "bot");
    const bool started = seat_start(seat, &tetris_rules, &header, error);
    header_free(&header);
    return started;
}

static void play(struct seat *seat, struct bot_level level, int pieces)
{
    struct bot_player *bot = bot_player_create_with(level, &tuned_weights);
    struct progress progress = progress_start();
    for (int played = 0; played < pieces && !phase_is_over(seat_summary(seat).phase); played++) {
        progress_show(&progress, played, pieces);
        bot_player_play(bot, seat, played + 1);
    }
    progress_finish(&progress);
    seat_check(seat);
    bot_player_destroy(bot);
}

enum exit_status tetris_autoplay(const struct invocation *invocation, struct error *error)
{
    int pieces = 0;

    struct seat seat;
    if (!arguments_get_int(invocation->arguments, "autoplay", 1, PIECE_LIMIT, &pieces, error) ||

        !start(invocation, &seat, error)) {
        return STATUS_USAGE;
    }
    const struct bot_level level =
        garbage_rows(&tetris_of(&seat)->well) != 0 ? full_digging : full_strength;

    const double started = clock_seconds();
    play(&seat, level, pieces);

    const struct tetris *game = tetris_of(&seat);
    struct report report = report_start(arguments_get(invocation->arguments, "json") != NULL);
    report_integer(&report, "pieces", game->tally.pieces);
    report_integer(&report, "rows", game->tally.rows);
    report_integer(&report, "attack", game->tally.attack);
    report_integer(&report, "topouts", game->tally.top_outs);
    report_real(&report, "seconds", clock_seconds() - started, SECONDS_DECIMALS);
    report_finish(&report, invocation->out);

    const char *path = arguments_get(invocation->arguments, "export");
    const bool saved = path == NULL || commands_export(invocation, &seat, error);
    seat_free(&seat);
    return saved ? STATUS_OK : STATUS_FAILURE;
}
