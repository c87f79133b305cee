/*
 * Runs one game for the visitor, and looks after it from outside: it keeps the card true, files
 * the results, and holds the visitor to their share of the disk and to a ban.
 */
#ifndef ARCADE_ATTENDANT_H
#define ARCADE_ATTENDANT_H

#include "arcade/visitor.h"

/* What the visitor wants to do. With no cabinet, it is to leave. */
struct order {
    const struct cabinet *cabinet;
    enum errand_kind errand;
    struct token room;      /* to join or watch */
    struct short_path path; /* of a log or a broadcast */
};

enum farewell {
    FAREWELL_NONE,
    FAREWELL_FAILED, /* the news says why */
    FAREWELL_IDLE,
    FAREWELL_HANG_UP,
    FAREWELL_TAKEN_OVER,
};

enum farewell farewell_of_signal(int signal_number);
/* Returns when the game has ended. `news` may get a line for the visitor. */
enum farewell attendant_run(const struct arcade *arcade, struct visitor *visitor,
                            const struct order *order, int signals, struct error *news);

#endif
