#include "mines/aids/explain_moment.h"

#include "base/language.h"
#include "base/number.h"
#include "mines/aids/explain.h"
#include "mines/aids/explain_step.h"

static void say_forced(const struct moment *moment, struct explanation *out)
{
    const struct guess_verdict *verdict = &moment->verdict;
    struct buffer text = {0};
    explain_verdict(verdict, "", &text);
    explanation_say(out, moment->cell, "%s", buffer_text(&text));
    explanation_mark(out, moment->cell, MARKER_GUESS);
    if (explain_is_riskier(verdict)) {
        explanation_say(out, verdict->safest, _("This cell has the best odds: %s risk."),
                        explain_chance(verdict->safest_chance, verdict->exact).text);
        explanation_mark(out, verdict->safest, MARKER_GUESS);
    }
    buffer_free(&text);
}

static struct reasoning say_needless(const struct moment *moment, const struct sight *before,
                                     const struct forecast *forecast, struct explanation *out)
{
    if (chance_is_mine(moment->verdict.chance)) {
        explanation_say(out, moment->cell, "%s",
                        _("A needless guess: this cell was sure to be a mine."));
    } else {
        explanation_say(out, moment->cell,
                        _("A needless guess: this cell was a %s risk, and another was safe."),
                        explain_chance(moment->verdict.chance, moment->verdict.exact).text);
    }
    explanation_mark(out, moment->cell, MARKER_GUESS);
    return reasoning_missed(before, forecast, moment->cell);
}

static struct reasoning say_hesitation(const struct moment *moment, const struct sight *before,
                                       const struct forecast *forecast, struct explanation *out)
{
    explanation_say(out, moment->cell, _("This move took %s seconds. What was there to find?"),
                    number_seconds(moment->wait).text);
    return reasoning_next(before, forecast, moment->cell,
                          sight_count(before, TILE_FLAG) > 0 ? WITH_FLAGS : WITHOUT_FLAGS);
}

void explain_moment(const struct moment *moment, const struct sight *before,
                    const struct forecast *forecast, struct explanation *out)
{
    if (moment->verdict.kind == VERDICT_FORCED_GUESS) {
        say_forced(moment, out);
        return;
    }
    struct reasoning reasoning = moment->verdict.kind == VERDICT_NEEDLESS_GUESS
                                     ? say_needless(moment, before, forecast, out)
                                     : say_hesitation(moment, before, forecast, out);
    explain_step(&reasoning, out);
    reasoning_free(&reasoning);
}
