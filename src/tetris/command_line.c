#include "tetris/command_line.h"

#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "base/memory.h"
#include "tetris/autoplay.h"
#include "tetris/import.h"
#include "tetris/keys_command.h"
#include "tetris/lobby.h"
#include "tetris/practice.h"
#include "tetris/rules/mode.h"
#include "tetris/tutor.h"

const struct flag tetris_flags[] = {
    {.name = "mode", .argument = "NAME", .help = N_("play classic, or a mode of your config file")},
    {.name = "level", .argument = "N", .help = N_("start at this level, from 1 to 20")},
    {"strength", "N", .help = N_("set the bot's strength in versus, from 1 to 5"),
     .setting = "strength"},
    {.name = "demo", .help = N_("watch the bot play until you press a key")},
    {"host", "[SOCKET]", N_("wait at a Unix socket for another person to play against"),
     .optional = true},
    {"join", "[SOCKET]", N_("play against the person who is waiting at the socket"),
     .optional = true},
    {"fumen", "FUMEN", .help = N_("practise from a fumen: a string, a URL or a file")},
    {"keys", "KEYS", .help = N_("play keys such as 'CW SD HD' on the fumen and print the result"),
     .run = tetris_keys_run},
    {"autoplay", "PIECES", N_("let the bot play that many pieces and print its figures"),
     tetris_autoplay, .absorbs = "export", .repeatable = true},
    {.name = NULL},
};

/* A flag that would have no effect is refused. */
static bool check_fumen_flags(const struct arguments *arguments, struct error *error)
{
    const bool fumen = arguments_get(arguments, "fumen") != NULL;
    const bool keys = arguments_get(arguments, "keys") != NULL;
    if (keys && !fumen) {
        return error_set(error, _("--keys needs --fumen"));
    }
    if (keys && arguments_get(arguments, "level") != NULL) {
        return error_set(error, _("--keys cannot be used with --level"));
    }
    const char *chosen = arguments_get(arguments, "mode");
    const char *played = keys ? KEYS_MODE : PRACTICE_MODE;
    if (fumen && chosen != NULL && strcasecmp(chosen, played) != 0) {
        return error_set(error, _("--%s plays only the mode %s"), keys ? "keys" : "fumen", played);
    }
    return true;
}

static enum status take_level(const struct arguments *arguments, struct header *setup,
                              struct error *error)
{
    const struct parameter *parameter = &mode_parameters[MODE_LEVEL];
    if (arguments_get(arguments, "level") == NULL) {
        return STATUS_OK;
    }
    int level = 0;
    if (!arguments_get_int(arguments, "level", parameter->minimum, parameter->maximum, &level,
                           error)) {
        return STATUS_USAGE;
    }
    header_set_value(setup, parameter, level);
    return STATUS_OK;
}

static bool take_demo(const struct arguments *arguments, struct header *setup, struct error *error)
{
    static const char *const rivals[] = {"replay", "host", "join"};
    if (arguments_get(arguments, "demo") == NULL) {
        return true;
    }
    for (size_t i = 0; i < arguments->flag_count; i++) {
        const struct flag *flag = arguments->flags[i];
        bool clashes = flag->run != NULL;
        for (size_t k = 0; k < COUNT_OF(rivals); k++) {
            clashes = clashes || strcmp(flag->name, rivals[k]) == 0;
        }
        if (clashes && arguments->values[i] != NULL) {
            return error_set(error, _("--demo cannot be used with --%s"), flag->name);
        }
    }
    header_set(setup, HEADER_DEMO, "true");
    return true;
}

enum status tetris_configure(const struct arguments *arguments, const struct config *config,
                             struct header *setup, struct error *error)
{
    if (!check_fumen_flags(arguments, error) || !lobby_configure(arguments, config, setup, error) ||
        !take_demo(arguments, setup, error)) {
        return STATUS_USAGE;
    }
    const char *fumen = arguments_get(arguments, "fumen");
    const enum status status =
        fumen != NULL ? tetris_import(fumen, config, setup, error) : STATUS_OK;
    return status == STATUS_OK ? take_level(arguments, setup, error) : status;
}
