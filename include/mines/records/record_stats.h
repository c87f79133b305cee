/* What cmines keeps with each record: its 3BV and clicks, and how it was played. */
#ifndef MINES_RECORDS_RECORD_STATS_H
#define MINES_RECORDS_RECORD_STATS_H

#include "session/record_stats.h"

extern const struct game_record_stats mines_record_stats;
extern const struct game_trends mines_trends;

#endif
