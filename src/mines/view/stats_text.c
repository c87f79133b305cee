#include "mines/view/stats_text.h"

#include <stdio.h>

#include "base/language.h"
#include "base/memory.h"
#include "ui/text.h"

#define GAP "  "

struct numeral stats_bbbv(const struct mines_stats *stats)
{
    struct numeral text = number_plain(stats->bbbv);
    if (stats->solved_bbbv < stats->bbbv) {
        snprintf(text.text, sizeof text.text, "%d/%d", stats->solved_bbbv, stats->bbbv);
    }
    return text;
}

struct numeral stats_speed(const struct mines_stats *stats)
{
    struct numeral text = {"-"};
    double speed = 0;
    if (mines_stats_speed(stats, &speed)) {
        snprintf(text.text, sizeof text.text, "%.2f", speed);
    }
    return text;
}

struct numeral stats_estimate(const struct mines_stats *stats)
{
    struct numeral text = {"-"};
    double speed = 0;
    if (mines_stats_speed(stats, &speed) && speed > 0) {
        snprintf(text.text, sizeof text.text, "%.1f", stats->bbbv / speed);
    }
    return text;
}

struct numeral stats_efficiency(const struct mines_stats *stats)
{
    struct numeral text = {"-"};
    double efficiency = 0;
    if (mines_stats_efficiency(stats, &efficiency)) {
        snprintf(text.text, sizeof text.text, "%.0f%%", efficiency * PERCENT);
    }
    return text;
}

void stats_write_line(const struct mines_stats *stats, int columns, struct buffer *out)
{
    const struct {
        const char *label;
        struct numeral value;
    } items[] = {
        {_("Time"), number_seconds(stats->time)},
        {"3BV", stats_bbbv(stats)},
        {"3BV/s", stats_speed(stats)},
        {_("Clicks"), number_plain(stats->clicks)},
        {_("Efficiency"), stats_efficiency(stats)},
        {"ZiNi", number_plain(stats->zini)},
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
