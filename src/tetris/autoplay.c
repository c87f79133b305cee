#include "tetris/autoplay.h"

#include "app/progress.h"
#include "app/replay_file.h"
#include "app/report.h"
#include "sys/clock.h"
#include "tetris/pilot.h"
#include "tetris/rules/rules.h"

/* The replay of that many pieces still fits in LOG_SIZE_LIMIT. */
enum {
    PIECE_LIMIT = 200000,
    SECONDS_DECIMALS = 6
};

#define DEFAULT_MODE "versus"

static bool start(const struct invocation *invocation, struct seat *seat, struct error *error)
{
    const struct arguments *arguments = invocation->arguments;
    struct header header = header_copy(invocation->setup);
    if (arguments_get(arguments, "mode") == NULL && arguments_get(arguments, "fumen") == NULL) {
        const struct schema schema = invocation->game->vocabulary->preset;
        struct values values = config_preset(invocation->config, DEFAULT_MODE)->values;
        arguments_get_int(arguments, "level", 1, INT32_MAX, &values.of[MODE_LEVEL], error);
        header_set(&header, HEADER_PRESET, DEFAULT_MODE);
        header_set_values(&header, schema, &values);
    }
    header_set(&header, HEADER_UNRANKED, "bot");
    const bool started = seat_start(seat, &tetris_rules, &header, error);
    header_free(&header);
    return started;
}

static void play(struct seat *seat, int pieces)
{
    struct pilot *pilot = pilot_create_with(full_strength, &tuned_weights);
    struct progress progress = progress_start();
    for (int played = 0; played < pieces && !phase_is_over(seat_summary(seat).phase); played++) {
        progress_show(&progress, played, pieces);
        pilot_play(pilot, seat, played + 1);
    }
    progress_finish(&progress);
    seat_check(seat);
    pilot_destroy(pilot);
}

enum status tetris_autoplay(const struct invocation *invocation, struct error *error)
{
    int pieces = 0;
    struct seat seat;
    if (!arguments_get_int(invocation->arguments, "autoplay", 1, PIECE_LIMIT, &pieces, error) ||
        !start(invocation, &seat, error)) {
        return STATUS_USAGE;
    }
    const double started = clock_seconds();
    play(&seat, pieces);

    const struct tetris *game = tetris_of(&seat);
    struct report report = report_start(arguments_get(invocation->arguments, "json") != NULL);
    report_integer(&report, "pieces", game->tally.pieces);
    report_integer(&report, "rows", game->tally.rows);
    report_integer(&report, "attack", game->tally.attack);
    report_integer(&report, "topouts", game->tally.top_outs);
    report_real(&report, "seconds", clock_seconds() - started, SECONDS_DECIMALS);
    report_finish(&report, invocation->out);

    const char *path = arguments_get(invocation->arguments, "export");
    const bool saved = path == NULL || replay_save(invocation->game, &seat, path, error);
    seat_free(&seat);
    return saved ? STATUS_OK : STATUS_FAILURE;
}
