#include "room/room_rules.h"

#include "base/language.h"
#include "base/utf8.h"

enum {
    PRESET_NAME_SIZE = 48
};

const struct choice strength_choices[STRENGTH_COUNT + 1] = {
    {"1", N_("Novice")},  {"2", N_("Amateur")}, {"3", N_("Skilled")},
    {"4", N_("Veteran")}, {"5", N_("Master")},  {0},
};

struct header room_rules_copy(const struct room_rules *room_rules, const struct header *header)
{
    const char *given = header_get(header, HEADER_PRESET);
    struct header rules = {0};
    char preset[PRESET_NAME_SIZE];
    utf8_clean(preset, sizeof preset, given != NULL && *given != '\0' ? given : "custom");
    header_set(&rules, HEADER_PRESET, preset);
    for (size_t i = 0; i < room_rules->schema.count; i++) {
        const struct parameter *parameter = &room_rules->schema.items[i];
        header_set_value(&rules, parameter, header_get_value(header, parameter));
    }
    return rules;
}
