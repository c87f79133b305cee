#include "mines/view/figures.h"

#include <stdio.h>

#include "base/language.h"
#include "base/memory.h"
#include "ui/text.h"

#define GAP "  "

struct numeral figures_bbbv(const struct mines_figures *figures)
{
    struct numeral text = number_plain(figures->bbbv);
    if (figures->solved_bbbv < figures->bbbv) {
        snprintf(text.text, sizeof text.text, "%d/%d", figures->solved_bbbv, figures->bbbv);
    }
    return text;
}

struct numeral figures_speed(const struct mines_figures *figures)
{
    struct numeral text = {"-"};
    double speed = 0;
    if (mines_figures_speed(figures, &speed)) {
        snprintf(text.text, sizeof text.text, "%.2f", speed);
    }
    return text;
}

struct numeral figures_estimate(const struct mines_figures *figures)
{
    struct numeral text = {"-"};
    double speed = 0;
    if (mines_figures_speed(figures, &speed) && speed > 0) {
        snprintf(text.text, sizeof text.text, "%.1f", figures->bbbv / speed);
    }
    return text;
}

struct numeral figures_efficiency(const struct mines_figures *figures)
{
    struct numeral text = {"-"};
    double efficiency = 0;
    if (mines_figures_efficiency(figures, &efficiency)) {
        snprintf(text.text, sizeof text.text, "%.0f%%", efficiency * PERCENT);
    }
    return text;
}

void figures_write_line(const struct mines_figures *figures, int columns, struct buffer *out)
{
    const struct {
        const char *label;
        struct numeral value;
    } items[] = {
        {_("Time"), number_seconds(figures->time)},
        {"3BV", figures_bbbv(figures)},
        {"3BV/s", figures_speed(figures)},
        {_("Clicks"), number_plain(figures->clicks)},
        {_("Efficiency"), figures_efficiency(figures)},
        {"ZiNi", number_plain(figures->zini)},
    };
    const size_t start = out->length;
    for (size_t i = 0; i < COUNT_OF(items); i++) {
        const size_t before = out->length;
        buffer_printf(out, "%s%s %s", i > 0 ? GAP : "", items[i].label, items[i].value.text);
        if (text_width(out->bytes + start) > columns) {
            buffer_truncate(out, before);
            return;
        }
    }
}
