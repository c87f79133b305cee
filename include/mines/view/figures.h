/* The figures of a finished game, in words. */
#ifndef MINES_VIEW_FIGURES_H
#define MINES_VIEW_FIGURES_H

#include "base/buffer.h"
#include "base/number.h"
#include "mines/rules/figures.h"

/* "12/30" if not all of it was solved. */
struct numeral figures_bbbv(const struct mines_figures *figures);
/* These three give "-" if there is none. */
struct numeral figures_speed(const struct mines_figures *figures);
struct numeral figures_efficiency(const struct mines_figures *figures);
struct numeral
figures_estimate(const struct mines_figures *figures); /* the seconds to win at that speed */

/* Appends a line of as many whole figures as fit in `columns`. */
void figures_write_line(const struct mines_figures *figures, int columns, struct buffer *out);

#endif
