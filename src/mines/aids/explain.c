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

void explain_move(const struct next_move *move, struct buffer *out)
{
    switch (move->kind) {
    case NEXT_WRONG_FLAG:
        buffer_add(out, _("This flag is wrong."));
        break;
    case NEXT_SAFE:
        buffer_add(out, _("This cell is safe."));
        break;
    case NEXT_MINE:
        buffer_add(out, _("This cell is a mine."));
        break;
    case NEXT_GUESS:
        buffer_printf(out,
                      move->exact ? _("Nothing is certain. Best guess: %s risk.")
                                  : _("No sure move found. Best guess: %s risk."),
                      explain_chance(move->chance, move->exact).text);
        break;
    }
}

static void explain_one(int number, struct buffer *out)
{
    if (number == 0) {
        buffer_add(out, _("The marked blank cell has no mine around it."));
    } else if (number == 1) {
        buffer_add(out, _("The marked 1 touches no other covered cell."));
    } else {
        buffer_printf(out, _("The marked %d touches only %d covered cells."), number, number);
    }
}

static void explain_two(int near, int far, bool mined, struct buffer *out)
{
    buffer_printf(out,
                  mined ? _("The farther %d limits the cells they share, so the nearer %d needs a "
                            "mine here.")
                        : _("The farther %d forces all the nearer %d's mines into the cells that "
                            "they share."),
                  far, near);
}

void explain_reason(const struct next_move *move, const struct proof *proof,
                    const struct sight *sight, struct buffer *out)
{
    const bool mined = move->kind == NEXT_MINE;
    if (move->kind == NEXT_GUESS) {
        buffer_add(out,
                   _("It is chosen for the best chance of winning, so it may not be the safest."));
    } else if (proof->kind == PROOF_ONE_NUMBER) {
        explain_one((int)sight_tile(sight, proof->numbers[0]), out);
    } else if (proof->kind == PROOF_TWO_NUMBERS) {
        explain_two((int)sight_tile(sight, proof->numbers[0]),
                    (int)sight_tile(sight, proof->numbers[1]), mined, out);
    } else if (proof->kind == PROOF_SEVERAL_NUMBERS) {
        buffer_printf(out,
                      mined
                          ? _("Without a mine here, the %d marked numbers could not all be right.")
                          : _("With a mine here, the %d marked numbers could not all be right."),
                      proof->count);
    } else {
        buffer_printf(out,
                      mined ? _("Count the mines: without one here, what is marked could not "
                                "be met with a total of %d.")
                            : _("Count the mines: with one here, what is marked could not be "
                                "met with a total of %d."),
                      sight->mines);
    }
}

void explain_verdict(const struct verdict *verdict, struct buffer *out)
{
    const struct percentage risk = explain_chance(verdict->chance, verdict->exact);
    const struct percentage least = explain_chance(verdict->safest_chance, verdict->exact);
    if (verdict->kind == VERDICT_NEEDLESS_GUESS) {
        buffer_printf(out, _("Column %d, row %d was safe; the risk taken was %s."),
                      verdict->safest.x + 1, verdict->safest.y + 1, risk.text);
    } else if (verdict->exact && strcmp(risk.text, least.text) == 0) {
        buffer_printf(out, _("A guess was forced: the risk was %s, the lowest."), risk.text);
    } else {
        buffer_printf(out,
                      verdict->exact ? _("A guess was forced: the risk was %s, the safest %s.")
                                     : _("No safe cell found: the risk was %s, the safest %s."),
                      risk.text, least.text);
    }
}
