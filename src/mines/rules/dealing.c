#include "mines/rules/dealing.h"

#include "base/language.h"

static const struct choice dealings[] = {
    [DEALING_SAFE] = {"safe", N_("Safe start")},
    [DEALING_OPENING] = {"opening", N_("Opening start")},
    [DEALING_NO_GUESS] = {"no_guess", N_("No guessing")},
    {0},
};

const struct parameter dealing_parameter = {
    .key = "dealing", .type = PARAMETER_CHOICE, .choices = dealings};

enum dealing dealing_of(const struct header *header)
{
    return (enum dealing)header_get_value(header, &dealing_parameter);
}
