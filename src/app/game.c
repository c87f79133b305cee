#include "app/game.h"

#include <errno.h>
#include <string.h>

#include "app/loop.h"
#include "base/language.h"
#include "cli/commands.h"
#include "cli/configure.h"
#include "cli/setup.h"
#include "session/languages.h"
#include "session/replay_file.h"
#include "sys/clock.h"

static enum status print_help(const struct invocation *invocation, struct error *error)
{
    (void)error;
    const char *program = invocation->game->spec->program;
    fprintf(invocation->out, _("Usage: %s [OPTION]...\n"), program);
    fprintf(invocation->out, "%s\n\n", _(invocation->game->summary));
    arguments_print_flags(invocation->arguments, invocation->out);
    fprintf(invocation->out, _("\nPress ? in the game for the keys, or see man %s.\n"), program);
    return STATUS_OK;
}

static enum status print_version(const struct invocation *invocation, struct error *error)
{
    (void)error;
    fprintf(invocation->out, "%s %s\n", invocation->game->spec->program, VERSION);
    return STATUS_OK;
}

static const struct flag shared_flags[] = {
    {"seed", "S", .help = N_("play the game that the number S gives; it sets no record")},
    {"config", "FILE", .help = N_("read FILE instead of your own config file"), .resumes = true},
    {"print-config", .help = N_("print the settings in force as a config file"),
     .run = configure_print, .plain = true},
    {"check-config", .help = N_("report every problem in the config files"), .run = configure_check,
     .plain = true},
    {"ascii", .help = N_("draw with ASCII characters only"), .resumes = true},
    {"low-bandwidth", .help = N_("draw plainly, for a slow link"), .resumes = true},
    {"lang", "en|zh", .help = N_("use English or Chinese for this run"), .resumes = true},
    {"scores", .help = N_("print the hall of fame"), .run = scores_print},
    {"replay", "FILE", .help = N_("watch the game that FILE records")},
    {"analyze", "FILE...", N_("replay each file and print its figures"), replay_analyze,
     .operands = true},
    {"export", "OUT", N_("write the replay to OUT; its extension picks the format"),
     .run = replay_export, .plain = true},
    {"json", .help = N_("make a command print JSON")},
    {"help", .help = N_("show this help"), .run = print_help, .describes = true},
    {"version", .help = N_("show the version"), .run = print_version, .describes = true},
    {0},
};

static enum status run_command(const struct game *game, const struct arguments *arguments,
                               const struct config *config, struct header *setup,
                               struct error *error)
{
    if (header_get(setup, HEADER_SEED) == NULL) {
        header_set_seed(setup, system_entropy());
    }
    if (game->complete != NULL) {
        game->complete(config, setup);
    }
    const struct invocation invocation = {game, arguments, config, setup, stdout};
    const enum status status = arguments->command->run(&invocation, error);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        error_set(error, _("cannot write the output: %s"), strerror(errno));
        return STATUS_FAILURE;
    }
    return status;
}

/* Whether no flag has a say in which game is played. */
static bool is_plain_start(const struct arguments *arguments)
{
    for (size_t i = 0; i < arguments->flag_count; i++) {
        if (arguments->values[i] != NULL && !arguments->flags[i]->resumes) {
            return false;
        }
    }
    return true;
}

static enum status run_in_terminal(const struct game *game, const struct arguments *arguments,
                                   struct config *config, const struct header *setup, bool utf8,
                                   struct error *error)
{
    const char *path = arguments_get(arguments, "replay");
    struct opening opening = {
        .arguments = arguments,
        .setup = setup,
        .resume = is_plain_start(arguments),
    };
    const bool ran = (path == NULL || replay_load(game, path, &opening.replay, error)) &&
                     loop_run(game, config, &opening, utf8, error);
    seat_free(&opening.replay);
    return ran ? STATUS_OK : STATUS_FAILURE;
}

static enum status run(const struct game *game, const struct arguments *arguments,
                       const struct display *display, struct error *error)
{
    struct config config;
    struct header setup = {0};
    config_defaults(&config, game->spec);
    const bool describing = arguments->command != NULL && arguments->command->describes;
    const bool loaded = configure_load(&config, arguments, describing);
    config.numbers.of[SETTING_ASCII] |= arguments_get(arguments, "ascii") != NULL;
    config.numbers.of[SETTING_LOW_BANDWIDTH] |= arguments_get(arguments, "low-bandwidth") != NULL;
    enum status status = loaded || describing ? STATUS_OK : STATUS_FAILURE;
    if (!languages_read_flag(arguments, &config, error)) {
        status = STATUS_USAGE;
    }
    languages_apply(&config, display);
    if (status == STATUS_OK && !describing) {
        status = setup_from_arguments(game, arguments, &config, &setup, error);
    }
    if (status == STATUS_OK && arguments->command != NULL) {
        status = run_command(game, arguments, &config, &setup, error);
    } else if (status == STATUS_OK) {
        status = run_in_terminal(game, arguments, &config, &setup, !display->ascii, error);
    }
    header_free(&setup);
    config_release(&config);
    return status;
}

int game_main(const struct game *game, int argc, char *argv[])
{
    const char *program = game->spec->program;
    struct arguments arguments;
    arguments_skim(&arguments, game->flags, shared_flags, argc, argv);
    const struct display display = languages_start(&arguments);
    struct error error = {""};
    enum status status = STATUS_USAGE;
    if (arguments_parse(&arguments, game->flags, shared_flags, argc, argv, &error)) {
        status = run(game, &arguments, &display, &error);
    }
    if (status != STATUS_OK && error.message[0] != '\0') {
        fprintf(stderr, "%s: %s\n", program, error.message);
    }
    if (status == STATUS_USAGE) {
        fprintf(stderr, _("Try '%s --help'.\n"), program);
    }
    return (int)status;
}
