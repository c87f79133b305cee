#include "mines/aids/explain.h"

#include <stdio.h>
#include <string.h>

#include "base/language.h"
#include "base/number.h"
#include "mines/solver/forecast.h"

enum {
    TENTHS = 10
};

struct percentage explain_chance(double chance, bool exact)
{
    struct percentage out;
    const int tenths = chance_in_parts(chance, PERCENT * TENTHS);
    if (!exact && !chance_is_safe(chance) && !chance_is_mine(chance)) {
        snprintf(out.text, sizeof out.text, _("about %d%%"), chance_in_parts(chance, PERCENT));
    } else if (tenths % TENTHS == 0) {
        snprintf(out.text, sizeof out.text, "%d%%", tenths / TENTHS);
    } else {
        snprintf(out.text, sizeof out.text, "%d.%d%%", tenths / TENTHS, tenths % TENTHS);
    }
    return out;
}

void explain_guess(const struct next_move *move, struct buffer *out)
{
    buffer_printf(out,
                  move->exact ? _("Nothing is certain. Best guess: %s risk.")
                              : _("No sure move found. Best guess: %s risk."),
                  explain_chance(move->chance, move->exact).text);
}

bool explain_is_riskier(const struct guess_verdict *verdict)
{
    return strcmp(explain_chance(verdict->chance, verdict->exact).text,
                  explain_chance(verdict->safest_chance, verdict->exact).text) != 0;
}

void explain_verdict(const struct guess_verdict *verdict, const char *safe_mark, struct buffer *out)
{
    const struct percentage risk = explain_chance(verdict->chance, verdict->exact);
    const struct percentage least = explain_chance(verdict->safest_chance, verdict->exact);
    if (verdict->kind == VERDICT_NEEDLESS_GUESS && !chance_is_safe(verdict->safest_chance)) {
        buffer_add(out, _("That cell was sure to be a mine."));
    } else if (verdict->kind == VERDICT_NEEDLESS_GUESS) {
        buffer_printf(out, _("%s marks what was safe; the risk taken was %s."), safe_mark,
                      risk.text);
    } else if (verdict->exact && !explain_is_riskier(verdict)) {
        buffer_printf(out, _("A guess was forced: the risk was %s, the lowest."), risk.text);
    } else {
        buffer_printf(out,
                      verdict->exact ? _("A guess was forced: the risk was %s, the safest %s.")
                                     : _("No safe cell found: the risk was %s, the safest %s."),
                      risk.text, least.text);
    }
}
