#include "session/languages.h"

#include "base/language.h"
#include "sys/locale.h"

struct display languages_start(const struct arguments *arguments)
{
    const char *flag = arguments_get(arguments, "lang");
    enum language asked = LANGUAGE_ENGLISH;
    const bool given = flag != NULL && language_parse(flag, &asked);
    /* Whoever asks for Chinese has a terminal that shows it, whatever the locale says. */
    const bool utf8 = locale_start() || (asked == LANGUAGE_CHINESE && locale_force_utf8());
    const struct display display = {.ascii = !utf8, .language = locale_language(utf8)};
    language_use(given && utf8 ? asked : display.language);
    return display;
}

bool languages_read_flag(const struct arguments *arguments, struct config *config,
                         struct error *error)
{
    const char *flag = arguments_get(arguments, "lang");
    enum language asked = LANGUAGE_ENGLISH;
    if (flag == NULL) {
        return true;
    }
    if (!language_parse(flag, &asked)) {
        return error_set(error, _("unknown --%s \"%.40s\"; use one of %s"), "lang", flag, "en, zh");
    }
    config->numbers.of[SETTING_LANGUAGE] =
        asked == LANGUAGE_CHINESE ? LANGUAGE_CHOICE_CHINESE : LANGUAGE_CHOICE_ENGLISH;
    return true;
}

void languages_apply(const struct config *config, const struct display *display)
{
    const int choice = config_number(config, SETTING_LANGUAGE);
    const bool chinese = choice == LANGUAGE_CHOICE_CHINESE ||
                         (choice == LANGUAGE_CHOICE_AUTO && display->language == LANGUAGE_CHINESE);
    language_use(chinese && !display->ascii ? LANGUAGE_CHINESE : LANGUAGE_ENGLISH);
}

bool languages_out_of_reach(const struct config *config, const struct display *display)
{
    return config_number(config, SETTING_LANGUAGE) == LANGUAGE_CHOICE_CHINESE && display->ascii;
}
