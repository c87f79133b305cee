/* What cmines keeps with each record: its 3BV and clicks, and how it was played. */
#ifndef MINES_SCORES_FIGURES_H
#define MINES_SCORES_FIGURES_H

#include "session/figures.h"

extern const struct game_figures mines_record_figures;

#endif
