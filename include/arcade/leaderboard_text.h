/* A leaderboard of the host as people and scripts read it. */
#ifndef ARCADE_LEADERBOARD_TEXT_H
#define ARCADE_LEADERBOARD_TEXT_H

#include "arcade/arcade.h"
#include "ui/page.h"

/* Marked with N_(). */
const char *span_label(enum span span);

/* Adds a heading, and rows that are chosen by their place. That of `own` stands out. */
void leaderboard_write(const struct leaderboard_kind *kind, const struct leaderboard *leaderboard,
                       const char *own, bool with_ids, struct page *page);
/* Prints every leaderboard that has an entry: of all time, of this month and of today. */
bool leaderboard_print(const struct arcade *arcade, bool as_json, struct error *error);

#endif
