#include "tetris/cli/flags.h"

#include <strings.h>

#include "base/language.h"
#include "base/memory.h"
#include "tetris/cli/autoplay.h"
#include "tetris/cli/import.h"
#include "tetris/cli/keys.h"
#include "tetris/presets.h"
#include "tetris/rules/mode.h"
#include "tetris/training/hint_and_demo.h"

const struct flag tetris_flags[] = {
    {"mode", "NAME",
     .help = N_("play classic, marathon, sprint, ultra, dig, zen, practice, versus or a mode of "
                "your config file")},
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

enum {
    MOST_CLASHES = 5
};

/* The flags that would have no effect beside another. */
static const struct clash {
    const char *flag;
    bool plays; /* so that no command goes with it either */
    const char *others[MOST_CLASHES];
} clashes[] = {
    {"demo", true, {"replay", "host", "join"}},
    {"host", true, {"replay", "fumen", "join"}},
    {"join", true, {"replay", "fumen", "mode", "level", "seed"}},
    {"keys", false, {"level"}},
};

static bool is_given(const struct arguments *arguments, const char *flag)
{
    return arguments_get(arguments, flag) != NULL;
}

/* NULL if none was given. */
static const char *find_other(const struct arguments *arguments, const struct clash *clash)
{
    for (int i = 0; i < MOST_CLASHES && clash->others[i] != NULL; i++) {
        if (is_given(arguments, clash->others[i])) {
            return clash->others[i];
        }
    }
    return clash->plays && arguments->command != NULL ? arguments->command->name : NULL;
}

static bool check_clashes(const struct arguments *arguments, struct error *error)
{
    for (size_t i = 0; i < COUNT_OF(clashes); i++) {
        const char *other = find_other(arguments, &clashes[i]);
        if (other != NULL && is_given(arguments, clashes[i].flag)) {
            return arguments_refuse_together(clashes[i].flag, other, error);
        }
    }
    return true;
}

static bool check_fumen(const struct arguments *arguments, struct error *error)
{
    const bool keys = is_given(arguments, "keys");
    if (!is_given(arguments, "fumen")) {
        return !keys || error_set(error, _("--keys needs --fumen"));
    }
    const char *chosen = arguments_get(arguments, "mode");
    const char *played = keys ? KEYS_MODE : PRACTICE_MODE;
    return chosen == NULL || strcasecmp(chosen, played) == 0 ||
           error_set(error, _("--%s plays only the mode %s"), keys ? "keys" : "fumen", played);
}

/* For the flags that have a mode of their own. */
static enum status take_mode(const struct arguments *arguments, const struct config *config,
                             struct header *setup, struct error *error)
{
    if (is_given(arguments, "fumen")) {
        return tetris_import(arguments_get(arguments, "fumen"), config, setup, error);
    }
    const bool hosting = is_given(arguments, "host");
    if (!is_given(arguments, "mode") && (hosting || is_given(arguments, "autoplay"))) {
        presets_write(config, VERSUS_MODE, setup);
    }
    if (hosting && header_get_value(setup, &mode_parameters[MODE_ROUNDS]) == 0) {
        error_set(error, _("--host needs a mode that has rounds, such as %s"), VERSUS_MODE);
        return STATUS_USAGE;
    }
    return STATUS_OK;
}

static enum status take_level(const struct arguments *arguments, struct header *setup,
                              struct error *error)
{
    const struct parameter *parameter = &mode_parameters[MODE_LEVEL];
    int level = header_get_value(setup, parameter);
    if (!arguments_get_int(arguments, "level", parameter->minimum, parameter->maximum, &level,
                           error)) {
        return STATUS_USAGE;
    }
    header_set_value(setup, parameter, level);
    return STATUS_OK;
}

enum status tetris_configure(const struct arguments *arguments, const struct config *config,
                             struct header *setup, struct error *error)
{
    if (!check_clashes(arguments, error) || !check_fumen(arguments, error)) {
        return STATUS_USAGE;
    }
    if (is_given(arguments, "demo")) {
        header_set(setup, HEADER_DEMO, "true");
    }
    const enum status status = take_mode(arguments, config, setup, error);
    return status == STATUS_OK ? take_level(arguments, setup, error) : status;
}
