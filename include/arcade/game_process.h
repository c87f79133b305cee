/*
 * Runs one game for the visitor, and looks after it from outside: it keeps the status true, files
 * the results, and holds the visitor to their share of the disk and to a ban.
 */
#ifndef ARCADE_GAME_PROCESS_H
#define ARCADE_GAME_PROCESS_H

#include "arcade/visitor.h"

/* What the visitor wants to do. With no game, it is to leave. */
struct destination {
    const struct arcade_game *arcade_game;
    enum destination_kind kind;
    struct token room;      /* to join or watch */
    struct short_path path; /* of a log or a broadcast */
};

enum exit_reason {
    EXIT_REASON_NONE,
    EXIT_REASON_FAILED, /* the news says why */
    EXIT_REASON_IDLE,
    EXIT_REASON_HANG_UP,
    EXIT_REASON_TAKEN_OVER,
};

enum exit_reason exit_reason_of_signal(int signal_number);
/* Returns when the game has ended. `news` may get a line for the visitor. */
enum exit_reason game_process_run(const struct arcade *arcade, struct visitor *visitor,
                                  const struct destination *destination, int signals,
                                  struct error *news);

#endif
