/* The figures of a finished game, in words. */
#ifndef MINES_VIEW_STATS_TEXT_H
#define MINES_VIEW_STATS_TEXT_H

#include "base/buffer.h"
#include "base/number.h"
#include "mines/rules/stats.h"

/* "12/30" if not all of it was solved. */
struct numeral stats_bbbv(const struct mines_stats *stats);
/* These three give "-" if there is none. */
struct numeral stats_speed(const struct mines_stats *stats);
struct numeral stats_efficiency(const struct mines_stats *stats);
/* The seconds to win at that speed. */
struct numeral stats_estimate(const struct mines_stats *stats);

/* Appends a line of as many whole figures as fit in `columns`. */
void stats_write_line(const struct mines_stats *stats, int columns, struct buffer *out);

#endif
