#include "app/start.h"

#include <stdio.h>

#include "app/loop.h"
#include "base/language.h"
#include "cli/commands.h"
#include "cli/setup.h"
#include "session/replay_file.h"
#include "session/settings.h"
#include "store/config_reader.h"
#include "sys/paths.h"
#include "sys/signals.h"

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

static enum exit_status run_in_terminal(struct opening *opening, struct error *error)
{
    const struct launch *launch = &opening->launch;
    const char *path = arguments_get(launch->arguments, "replay");
    int fatal_signal = 0;
    opening->resume = launch->ticket != NULL ? launch->ticket->destination == DESTINATION_PLAY
                                             : is_plain_start(launch->arguments);
    const bool ran = (path == NULL || replay_load(launch->game, path, &opening->replay, error)) &&
                     signals_open(&opening->signals, error) &&
                     loop_run(opening, &fatal_signal, error);
    seat_free(&opening->replay);
    if (fatal_signal != 0) {
        signals_take_default(fatal_signal);
    }
    return ran ? STATUS_OK : STATUS_FAILURE;
}

static enum exit_status run(const struct game *game, const struct arguments *arguments,
                            struct ticket *ticket, const struct display *display,
                            struct error *error)
{
    struct config config;
    struct header setup = {0};
    config_defaults(&config, game->spec);
    const bool describing = arguments->command != NULL && arguments->command->describes;
    if (ticket != NULL) {
        setup_for_visitor(&config, ticket);
    }
    const bool loaded = ticket != NULL || setup_load_config(&config, arguments, describing);
    enum exit_status status = loaded || describing ? STATUS_OK : STATUS_FAILURE;
    if (!setup_language(arguments, display, &config, error) ||
        !setup_look(arguments, &config, error)) {
        status = STATUS_USAGE;
    }
    settings_apply_language(&config, display);
    if (status == STATUS_OK && !describing) {
        status = setup_from_arguments(game, arguments, &config, &setup, error);
    }
    if (status == STATUS_OK && arguments->command != NULL) {
        status = commands_run(game, arguments, &config, &setup, error);
    } else if (status == STATUS_OK) {
        struct opening opening = {{game, &config, arguments, &setup, .ticket = ticket},
                                  .utf8 = !display->ascii};
        status = run_in_terminal(&opening, error);
    }
    header_free(&setup);
    config_release(&config);
    return status;
}

int start_program(const struct game *game, int argc, char *argv[])
{
    const char *program = game->spec->program;
    struct ticket ticket;
    const bool confined = ticket_read(&ticket);
    if (confined) {
        argc = 1;
        paths_hide();
    }
    struct arguments arguments;
    arguments_skim(&arguments, game->cli->flags, shared_flags, argc, argv);
    const struct display display = setup_locale(&arguments);
    struct error error = {""};
    enum exit_status status = STATUS_USAGE;
    if (arguments_parse(&arguments, game->cli->flags, shared_flags, argc, argv, &error)) {
        status = run(game, &arguments, confined ? &ticket : NULL, &display, &error);
    }
    if (status != STATUS_OK && error.message[0] != '\0') {
        fprintf(stderr, "%s: %s\n", program, error.message);
    }
    if (status == STATUS_USAGE) {
        fprintf(stderr, _("Try '%s --help'.\n"), program);
    }
    return ticket.expired ? STATUS_IDLE : (int)status;
}
