#include "cli/setup.h"

#include <assert.h>
#include <string.h>

#include "base/buffer.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "room/room_rules.h"
#include "store/config_reader.h"
#include "store/remembered.h"
#include "sys/locale.h"

struct display setup_locale(const struct arguments *arguments)
{
    const char *flag = arguments_get(arguments, "lang");
    enum language asked = LANGUAGE_ENGLISH;
    const bool given = flag != NULL && language_parse(flag, &asked);
    /* Whoever asks for Chinese has a terminal that shows it, in UTF-8 unless the locale differs. */
    const bool utf8 =
        locale_start() || (asked == LANGUAGE_CHINESE && locale_is_vague() && locale_force_utf8());
    const struct display display = {.ascii = !utf8, .language = locale_language(utf8)};
    language_use(given && utf8 ? asked : display.language);
    return display;
}

bool setup_load_config(struct config *config, const struct arguments *arguments, bool quiet)
{
    struct problems problems = {0};
    struct error *notice = &config->provenance.notice;
    config_apply_layers(config, arguments_get(arguments, "config"), &problems);
    if (!quiet) {
        fputs(buffer_text(&problems.text), stderr);
    }
    if (problems.errors == 0) {
        remembered_load(config);
    }
    if (notice->message[0] != '\0') {
        fprintf(stderr, "%s: %s\n", config->spec->program, notice->message);
    } else if (problems.warnings > 0) {
        /* The game's screen is about to cover stderr. */
        error_set(notice, _("The config file has an unknown key; see %s --check-config."),
                  config->spec->program);
    }
    buffer_free(&problems.text);
    return problems.errors == 0;
}

void setup_for_visitor(struct config *config, const struct ticket *ticket)
{
    remembered_load(config);
    string_replace(&config->texts[SETTING_NAME], ticket->name);
}

bool setup_language(const struct arguments *arguments, const struct display *display,
                    struct config *config, struct error *error)
{
    const char *flag = arguments_get(arguments, "lang");
    enum language asked = LANGUAGE_ENGLISH;
    if (flag == NULL) {
        return true;
    }
    if (!language_parse(flag, &asked)) {
        return error_set(error, _("unknown --%s \"%.40s\"; use one of %s"), "lang", flag, "en, zh");
    }
    if (asked == LANGUAGE_CHINESE && display->ascii) {
        struct error *notice = &config->provenance.notice;
        error_set(notice, _("Chinese needs a UTF-8 terminal and locale, not \"%.30s\""),
                  locale_name());
        fprintf(stderr, "%s: %s\n", config->spec->program, notice->message);
    }
    config->numbers.of[SETTING_LANGUAGE] =
        asked == LANGUAGE_CHINESE ? LANGUAGE_CHOICE_CHINESE : LANGUAGE_CHOICE_ENGLISH;
    return true;
}

bool setup_look(const struct arguments *arguments, struct config *config, struct error *error)
{
    int *settings = config->numbers.of;
    settings[SETTING_ASCII] |= arguments_get(arguments, "ascii") != NULL;
    settings[SETTING_LOW_BANDWIDTH] |= arguments_get(arguments, "low-bandwidth") != NULL;
    const char *kind = arguments_get(arguments, "pictures");
    if (kind != NULL && !parameter_parse(spec_setting(config->spec, SETTING_PICTURES), kind,
                                         &settings[SETTING_PICTURES], error)) {
        return error_set(error, _("unknown --%s \"%.40s\"; use one of %s"), "pictures", kind,
                         "auto, kitty, sixel, off");
    }
    return true;
}

static enum exit_status refuse_preset(const struct config *config, const char *name,
                                      struct error *error)
{
    struct buffer known = {0};
    for (size_t i = 0; i < config->preset_count; i++) {
        buffer_join(&known, ", ", config->presets[i].name);
    }
    error_set(error, _("unknown --%s \"%.40s\"; use one of %s"), config->spec->preset_key, name,
              buffer_text(&known));
    buffer_free(&known);
    return STATUS_USAGE;
}

static bool take_seed(const char *text, struct header *setup, struct error *error)
{
    uint64_t seed = 0;
    if (!header_parse_seed(text, &seed, error)) {
        return false;
    }
    header_set_seed(setup, seed);
    header_set(setup, HEADER_UNRANKED, UNRANKED_SEEDED);
    return true;
}

/* So that a script gets the same result whatever was last played. */
static void restore_defaults(struct config *config)
{
    struct config shipped;
    config_defaults(&shipped, config->spec);
    memcpy(config->preset, shipped.preset, sizeof config->preset);
    for (int i = SETTING_GAME; i < spec_setting_count(config->spec); i++) {
        config->numbers.of[i] = shipped.numbers.of[i];
    }
    config_release(&shipped);
}

/* A flag without an argument switches its setting on. */
static bool take_setting(const struct flag *flag, const char *text, struct config *config,
                         struct error *error)
{
    const struct schema settings = config->spec->settings;
    const int index = schema_find(settings, flag->setting);
    assert(index >= 0);
    return parameter_parse(&settings.items[index], flag->argument != NULL ? text : "true",
                           &config->numbers.of[SETTING_GAME + index], error) ||
           error_prefix(error, "--%s", flag->name);
}

static bool take_settings(const struct arguments *arguments, struct config *config,
                          struct error *error)
{
    if (arguments->command != NULL && arguments->command->repeatable) {
        restore_defaults(config);
    }
    for (size_t i = 0; i < arguments->flag_count; i++) {
        const struct flag *flag = arguments->flags[i];
        const char *text = arguments->values[i];
        if (flag->setting != NULL && text != NULL && !take_setting(flag, text, config, error)) {
            return false;
        }
    }
    return true;
}

/* NULL if there is none. */
static const char *clash_with_room(const struct arguments *arguments, const char *way_in,
                                   const char *preset_key)
{
    const bool hosts = strcmp(way_in, "host") == 0;
    const char *const others[] = {"join", "watch", "replay", "seed", preset_key};
    /* A host does choose the game, with the last two. */
    for (size_t i = 0; i < COUNT_OF(others) - (hosts ? 2 : 0); i++) {
        if (strcmp(others[i], way_in) != 0 && arguments_get(arguments, others[i]) != NULL) {
            return others[i];
        }
    }
    return arguments->command != NULL ? arguments->command->name : NULL;
}

static bool take_name(const struct arguments *arguments, struct config *config, struct error *error)
{
    const char *given = arguments_get(arguments, "name");
    char name[PLAYER_NAME_SIZE];
    if (given == NULL) {
        return true;
    }
    if (given[strspn(given, " ")] == '\0' || strlen(given) >= sizeof name) {
        return error_set(error, _("--name takes a name of 1 to %zu bytes"), sizeof name - 1);
    }
    utf8_clean(name, sizeof name, given);
    string_replace(&config->texts[SETTING_NAME], name);
    return true;
}

static bool check_room_flags(const struct game *game, const struct arguments *arguments,
                             struct error *error)
{
    const char *way_in = arguments_way_into_room(arguments);
    const char *other =
        way_in != NULL ? clash_with_room(arguments, way_in, game->spec->preset_key) : NULL;
    return other == NULL || arguments_refuse_together(way_in, other, error);
}

/* The day alone chooses that game. */
static bool check_daily(const struct arguments *arguments, struct error *error)
{
    for (size_t i = 0; arguments_get(arguments, "daily") != NULL && i < arguments->flag_count;
         i++) {
        const struct flag *flag = arguments->flags[i];
        if (arguments->values[i] != NULL && !flag->resumes && strcmp(flag->name, "daily") != 0) {
            return arguments_refuse_together("daily", flag->name, error);
        }
    }
    return true;
}

enum exit_status setup_from_arguments(const struct game *game, const struct arguments *arguments,
                                      struct config *config, struct header *setup,
                                      struct error *error)
{
    *setup = (struct header){0};
    if (!take_settings(arguments, config, error) || !take_name(arguments, config, error) ||
        !check_daily(arguments, error) || !check_room_flags(game, arguments, error)) {
        return STATUS_USAGE;
    }
    const char *chosen = arguments_get(arguments, game->spec->preset_key);
    const char *name = chosen != NULL ? chosen : config->preset;
    const struct preset *preset = config_preset(config, name);
    if (preset == NULL) {
        return refuse_preset(config, name, error);
    }
    *setup = preset_header(preset, game->spec);
    const char *seed = arguments_get(arguments, "seed");
    if (seed != NULL && !take_seed(seed, setup, error)) {
        return STATUS_USAGE;
    }
    const enum exit_status status = game->cli->configure(arguments, config, setup, error);
    if (status == STATUS_OK && arguments_get(arguments, "host") != NULL &&
        !game->room->room_rules->check(setup, error)) {
        error_prefix(error, "--host");
        return STATUS_USAGE;
    }
    return status;
}

struct header setup_lasting_lines(const struct arguments *arguments, const struct header *setup)
{
    struct header lasting = {0};
    for (size_t i = 0; i < arguments->flag_count; i++) {
        const char *key = arguments->flags[i]->lasting;
        if (key != NULL && arguments->values[i] != NULL) {
            header_set(&lasting, key, header_get(setup, key));
        }
    }
    if (header_get(&lasting, HEADER_SEED) != NULL) {
        header_set(&lasting, HEADER_UNRANKED, UNRANKED_SEEDED);
    }
    return lasting;
}
